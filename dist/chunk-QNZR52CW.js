import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  chordOf,
  secondsIn
} from "./chunk-5FZV6GOW.js";
import {
  DriverError,
  ISO,
  TargetUnavailable,
  WEEKDAYS,
  couldHoldEarly,
  dayOf,
  daysIn,
  decoded,
  evaluate,
  firstLine,
  format,
  interrupted,
  isForm,
  lastOf,
  lostDocument,
  mapTarget,
  mapTexts,
  mentions,
  orOutage,
  peersDigest,
  placeholdersWith,
  shownIn,
  soughtBy,
  withPlaceholders,
  within
} from "./chunk-62TZJZP7.js";
import {
  preflight,
  shown
} from "./chunk-FCHDLI7I.js";
import {
  BackgroundCalls,
  CERTIFICATE_HINT,
  NOBODY,
  Users,
  describe,
  describeText,
  incidentOf,
  locate,
  nextRetry,
  retryDelay,
  walk
} from "./chunk-4SKDN64M.js";
import {
  pLimit
} from "./chunk-JC2Q3HFQ.js";
import {
  networkReason,
  request,
  statusOf
} from "./chunk-VADIV67J.js";
import {
  dispatcherFor,
  proxyFor
} from "./chunk-W6CQNS2O.js";
import {
  require_undici
} from "./chunk-QNFFCYJQ.js";
import {
  Outage,
  StepError
} from "./chunk-72U4XU72.js";
import {
  hideCookies,
  hideHeaders,
  hideIdentity
} from "./chunk-OGDHQE3H.js";
import {
  Secrets
} from "./chunk-7B7DFQZA.js";
import {
  globSync
} from "./chunk-M7NQBG5W.js";
import {
  NEAR_SEPARATOR,
  describeExpectation,
  describeTarget
} from "./chunk-7JSZTBQL.js";
import {
  checkLinks,
  writeAtomic
} from "./chunk-6MNVV2VR.js";
import {
  InputError,
  messageOf
} from "./chunk-44XPK3YV.js";
import {
  clip,
  fold,
  oneLine
} from "./chunk-UPM3GFFS.js";
import {
  __toESM
} from "./chunk-E6AZRTMP.js";

// src/drivers/app/reset.ts
import { once } from "node:events";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/drivers/app/shell.ts
import { spawn, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
var KEPT_OUTPUT = 2e4;
var GRACE_MS = 5e3;
function startShell(command, cwd, variables = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("INPUT_"));
  const windows = process.platform === "win32";
  const child = spawn(command, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...variables },
    shell: true,
    detached: !windows,
    stdio: ["ignore", "pipe", "pipe"]
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      if (output.length > KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT).replace(/^.*\n?/, "");
    });
  }
  function signal(name) {
    if (child.pid === void 0) return false;
    if (windows)
      return child.exitCode === null && spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"]).status === 0;
    try {
      return process.kill(-child.pid, name);
    } catch {
      return false;
    }
  }
  const kill = () => signal("SIGKILL");
  process.once("exit", kill);
  const closed = new Promise((done) => child.once("close", done));
  return {
    exited: new Promise((done) => {
      child.once("error", (error) => done(error.message));
      child.once("exit", async (code, name) => {
        await Promise.race([closed, sleep(200)]);
        done(code ?? String(name));
      });
    }),
    tail: () => output.trimEnd().split("\n").slice(-20).join("\n"),
    async stop() {
      if (signal("SIGTERM")) await Promise.race([closed, sleep(GRACE_MS, void 0, { ref: false })]);
      kill();
      process.off("exit", kill);
      child.stdout.destroy();
      child.stderr.destroy();
    }
  };
}

// src/drivers/app/reset.ts
function resetHook(target, context) {
  const { command, url } = context.settings.target.reset ?? {};
  if (command) return () => runCommand(command, target, context);
  if (url) return () => post(new URL(url, target), target, context);
  return void 0;
}
async function runCommand(command, target, context) {
  const { project, settings, progress, signal } = context;
  signal.throwIfAborted();
  const shell = startShell(command, project, { SPECGATE_URL: target });
  const waiting = new AbortController();
  const { startSeconds } = settings.target;
  const status = await Promise.race([
    shell.exited,
    sleep2(startSeconds * 1e3, `no result after ${startSeconds} s`, waiting),
    once(signal, "abort", waiting)
  ]);
  waiting.abort();
  await shell.stop();
  signal.throwIfAborted();
  if (status === 0) return;
  if (shell.tail()) progress.warn(`The reset command printed:
${context.secrets.redact(shell.tail())}`);
  throw new Outage("target", `The reset command ended with ${status}.`);
}
async function post(url, target, context) {
  const { settings, signal } = context;
  const headers = url.origin === new URL(target).origin ? settings.browser.headers : {};
  const milliseconds = settings.target.startSeconds * 1e3;
  const { status } = await request(url, { method: "POST", headers, milliseconds }, context).catch((error) => {
    signal.throwIfAborted();
    throw new Outage("target", `The reset address ${shown(url)} cannot be reached: ${networkReason(error)}.`);
  });
  if (status >= 300 && status !== 303) throw new Outage("target", `The reset address ${shown(url)} answers ${status}.`);
}

// src/drivers/app/serve.ts
import { once as once2 } from "node:events";
import { realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { isAbsolute, join as join3, relative, resolve as resolve3 } from "node:path";

// node_modules/sirv/build.mjs
import * as fs from "node:fs";
import { join as join2, normalize, resolve as resolve2, sep } from "node:path";

// node_modules/totalist/sync/index.mjs
import { join, resolve } from "path";
import { readdirSync, statSync } from "fs";
function totalist(dir, callback, pre = "") {
  dir = resolve(".", dir);
  let arr = readdirSync(dir);
  let i2 = 0, abs, stats;
  for (; i2 < arr.length; i2++) {
    abs = join(dir, arr[i2]);
    stats = statSync(abs);
    stats.isDirectory() ? totalist(abs, callback, join(pre, arr[i2])) : callback(join(pre, arr[i2]), abs, stats);
  }
}

// node_modules/@polka/url/build.mjs
import * as qs from "node:querystring";
function parse2(req) {
  let raw = req.url;
  if (raw == null) return;
  let prev = req._parsedUrl;
  if (prev && prev.raw === raw) return prev;
  let pathname = raw, search = "", query, hash;
  if (raw.length > 1) {
    let idx = raw.indexOf("#", 1);
    if (idx !== -1) {
      hash = raw.substring(idx);
      pathname = raw.substring(0, idx);
    }
    idx = pathname.indexOf("?", 1);
    if (idx !== -1) {
      search = pathname.substring(idx);
      pathname = pathname.substring(0, idx);
      if (search.length > 1) {
        query = qs.parse(search.substring(1));
      }
    }
  }
  return req._parsedUrl = { pathname, search, query, hash, raw };
}

// node_modules/mrmime/index.mjs
var mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};
function lookup(extn) {
  let tmp = ("" + extn).trim().toLowerCase();
  let idx = tmp.lastIndexOf(".");
  return mimes[!~idx ? tmp : tmp.substring(++idx)];
}

// node_modules/sirv/build.mjs
var noop = () => {
};
function isMatch(uri, arr) {
  for (let i2 = 0; i2 < arr.length; i2++) {
    if (arr[i2].test(uri)) return true;
  }
}
function toAssume(uri, extns) {
  let i2 = 0, x2, len = uri.length - 1;
  if (uri.charCodeAt(len) === 47) {
    uri = uri.substring(0, len);
  }
  let arr = [], tmp = `${uri}/index`;
  for (; i2 < extns.length; i2++) {
    x2 = extns[i2] ? `.${extns[i2]}` : "";
    if (uri) arr.push(uri + x2);
    arr.push(tmp + x2);
  }
  return arr;
}
function viaCache(cache, uri, extns) {
  let i2 = 0, data, arr = toAssume(uri, extns);
  for (; i2 < arr.length; i2++) {
    if (data = cache[arr[i2]]) return data;
  }
}
function viaLocal(dir, isEtag, uri, extns) {
  let i2 = 0, arr = toAssume(uri, extns);
  let abs, stats, name, headers;
  for (; i2 < arr.length; i2++) {
    abs = normalize(
      join2(dir, name = arr[i2])
    );
    if (abs.startsWith(dir) && fs.existsSync(abs)) {
      stats = fs.statSync(abs);
      if (stats.isDirectory()) continue;
      headers = toHeaders(name, stats, isEtag);
      headers["Cache-Control"] = isEtag ? "no-cache" : "no-store";
      return { abs, stats, headers };
    }
  }
}
function is404(req, res) {
  return res.statusCode = 404, res.end();
}
function send(req, res, file, stats, headers) {
  let code = 200, tmp, opts = {};
  headers = { ...headers };
  for (let key in headers) {
    tmp = res.getHeader(key);
    if (tmp) headers[key] = tmp;
  }
  if (tmp = res.getHeader("content-type")) {
    headers["Content-Type"] = tmp;
  }
  if (req.headers.range) {
    code = 206;
    let [x2, y] = req.headers.range.replace("bytes=", "").split("-");
    let end = opts.end = parseInt(y, 10) || stats.size - 1;
    let start = opts.start = parseInt(x2, 10) || 0;
    if (end >= stats.size) {
      end = stats.size - 1;
    }
    if (start >= stats.size) {
      res.setHeader("Content-Range", `bytes */${stats.size}`);
      res.statusCode = 416;
      return res.end();
    }
    headers["Content-Range"] = `bytes ${start}-${end}/${stats.size}`;
    headers["Content-Length"] = end - start + 1;
    headers["Accept-Ranges"] = "bytes";
  }
  res.writeHead(code, headers);
  fs.createReadStream(file, opts).pipe(res);
}
var ENCODING = {
  ".br": "br",
  ".gz": "gzip"
};
function toHeaders(name, stats, isEtag) {
  let enc = ENCODING[name.slice(-3)];
  let ctype = lookup(name.slice(0, enc && -3)) || "";
  if (ctype === "text/html") ctype += ";charset=utf-8";
  let headers = {
    "Content-Length": stats.size,
    "Content-Type": ctype,
    "Last-Modified": stats.mtime.toUTCString()
  };
  if (enc) headers["Content-Encoding"] = enc;
  if (isEtag) headers["ETag"] = `W/"${stats.size}-${stats.mtime.getTime()}"`;
  return headers;
}
function build_default(dir, opts = {}) {
  dir = resolve2(dir || ".");
  let isNotFound = opts.onNoMatch || is404;
  let setHeaders = opts.setHeaders || noop;
  let extensions = opts.extensions || ["html", "htm"];
  let gzips = opts.gzip && extensions.map((x2) => `${x2}.gz`).concat("gz");
  let brots = opts.brotli && extensions.map((x2) => `${x2}.br`).concat("br");
  const FILES = {};
  let fallback = "/";
  let isEtag = !!opts.etag;
  let isSPA = !!opts.single;
  if (typeof opts.single === "string") {
    let idx = opts.single.lastIndexOf(".");
    fallback += !!~idx ? opts.single.substring(0, idx) : opts.single;
  }
  let ignores = [];
  if (opts.ignores !== false) {
    ignores.push(/[/]([A-Za-z\s\d~$._-]+\.\w+){1,}$/);
    if (opts.dotfiles) ignores.push(/\/\.\w/);
    else ignores.push(/\/\.well-known/);
    [].concat(opts.ignores || []).forEach((x2) => {
      ignores.push(new RegExp(x2, "i"));
    });
  }
  let cc = opts.maxAge != null && `public,max-age=${opts.maxAge}`;
  if (cc && opts.immutable) cc += ",immutable";
  else if (cc && opts.maxAge === 0) cc += ",must-revalidate";
  if (!opts.dev) {
    totalist(dir, (name, abs, stats) => {
      if (/\.well-known[\\+\/]/.test(name)) {
      } else if (!opts.dotfiles && /(^\.|[\\+|\/+]\.)/.test(name)) return;
      let headers = toHeaders(name, stats, isEtag);
      if (cc) headers["Cache-Control"] = cc;
      FILES["/" + name.normalize().replace(/\\+/g, "/")] = { abs, stats, headers };
    });
  }
  let lookup2 = opts.dev ? viaLocal.bind(0, dir + sep, isEtag) : viaCache.bind(0, FILES);
  return function(req, res, next) {
    let extns = [""];
    let pathname = parse2(req).pathname;
    let val = req.headers["accept-encoding"] || "";
    if (gzips && val.includes("gzip")) extns.unshift(...gzips);
    if (brots && /(br|brotli)/i.test(val)) extns.unshift(...brots);
    extns.push(...extensions);
    if (pathname.indexOf("%") !== -1) {
      try {
        pathname = decodeURI(pathname);
      } catch (err2) {
      }
    }
    let data = lookup2(pathname, extns) || isSPA && !isMatch(pathname, ignores) && lookup2(fallback, extns);
    if (!data) return next ? next() : isNotFound(req, res);
    if (isEtag && req.headers["if-none-match"] === data.headers["ETag"]) {
      res.writeHead(304);
      return res.end();
    }
    if (gzips || brots) {
      res.setHeader("Vary", "Accept-Encoding");
    }
    setHeaders(res, pathname, data.stats);
    send(req, res, data.abs, data.stats, data.headers);
  };
}

// src/drivers/app/serve.ts
var HIDDEN = /[/\\]\.(?!well-known(?:[/\\]|$))|\.golden\.(?:ya?ml|json|[ct]sv|md)|[/\\]specgate-out[/\\]/i;
async function serveFolder(project, folder) {
  const root = resolve3(project, folder);
  await checkLinks(project, folder);
  if (!(await stat(root).catch(() => null))?.isDirectory()) {
    throw new InputError(
      `serve: ${folder} is not a folder. Build the app first, and name the folder that holds index.html.`
    );
  }
  const [realRoot, realProject] = await Promise.all([realpath(root), realpath(project)]);
  const files = build_default(root, { single: true, dev: true });
  const server = createServer(async (request2, response) => {
    try {
      const path = decodeURI(request2.url?.split(/[?#]/)[0] ?? "/");
      if (HIDDEN.test(path) || await linksToPrivateFile(path, realRoot, realProject)) response.writeHead(404).end();
      else files(request2, response);
    } catch {
      response.writeHead(400).end();
    }
  });
  await once2(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once2(server, "close");
    }
  };
}
async function linksToPrivateFile(path, root, project) {
  const stem = path.replace(/\/$/, "");
  const names = [stem, ...[stem, `${stem}/index`, "index"].flatMap((name) => [`${name}.html`, `${name}.htm`])];
  const files = await Promise.all(names.map((name) => realpath(join3(root, name)).catch(() => void 0)));
  const isPublic = (file) => [root, project].map((folder) => relative(folder, file)).some((route) => !isAbsolute(route) && !HIDDEN.test(`/${route}`));
  return files.some((file) => file !== void 0 && !isPublic(file));
}

// src/drivers/app/start.ts
import { setTimeout as sleep3 } from "node:timers/promises";
async function startApp(command, url, context) {
  const { project, settings, progress, signal } = context;
  const address = shown(new URL(url));
  if (await statusOf(url, context) !== void 0) {
    throw new InputError(
      `Something already answers at ${address}, so it would be tested in place of the app that "start" starts. Stop it, or leave out "start".`
    );
  }
  const app = startShell(command, project);
  let ended;
  void app.exited.then((status) => {
    ended = status;
  });
  const { startSeconds } = settings.target;
  const deadline = Date.now() + startSeconds * 1e3;
  try {
    while ((await statusOf(url, context, deadline - Date.now()) ?? 503) >= 500) {
      if (ended) throw new Outage("target", `The start command ended with ${ended} before ${address} answered.`);
      if (Date.now() >= deadline) {
        throw new Outage(
          "target",
          `${address} was not ready ${startSeconds} s after the start command. Check the address, or raise "startSeconds".`
        );
      }
      await sleep3(100);
    }
  } catch (error) {
    await app.stop();
    if (app.tail() && !signal.aborted)
      progress.warn(`The start command printed:
${context.secrets.redact(app.tail())}`);
    throw error;
  }
  return app.stop;
}

// src/drivers/app/target.ts
async function openTarget(context, specs) {
  const path = specs.every(({ start }) => start) ? specs[0]?.start : void 0;
  const { url, close } = await bringUp(context.settings.target, context);
  try {
    const page = new URL(path ?? "", url);
    await preflight(page.origin === new URL(url).origin ? page.href : url, context);
  } catch (error) {
    await close();
    throw error;
  }
  return { url, close, reset: resetHook(url, context) };
}
async function bringUp({ url, serve, start }, context) {
  if (serve) return serveFolder(context.project, serve);
  if (url) return { url, close: start ? await startApp(start, url, context) : async () => {
  } };
  throw new InputError(
    start ? '"start" needs "url" too: the address at which the started app answers.' : "No app to test. Give --url URL, --serve DIR, or --start CMD with --url URL, or set the same in specgate.yml."
  );
}

// src/drivers/browser/find.ts
import { accessSync, constants, statSync as statSync3 } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join as join4, resolve as resolve4 } from "node:path";
var VARIABLES = ["CHROME_BIN", "CHROME_PATH", "CHROMIUM_BIN", "CHROMIUM_PATH", "PUPPETEER_EXECUTABLE_PATH"];
var COMMANDS = ["google-chrome-stable", "google-chrome", "chromium", "chrome", "chromium-browser", "microsoft-edge"];
var SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
var isHeadlessShell = (path) => /headless[-_]shell/.test(basename(path));
function findChromium(setting, headed = false, machine = { env: process.env, platform: process.platform, home: homedir() }) {
  if (setting) {
    const found = [resolve4(setting), ...onPath(setting, machine)].find(isProgram);
    if (found && headed && isHeadlessShell(found)) {
      throw new InputError(
        `browser.executable is "${setting}", which has no windows. Headed runs need a full browser.`
      );
    }
    if (found) return found;
    throw new InputError(
      `browser.executable is "${setting}", which is not a program. Give the path of Chrome or Chromium, or remove the setting to have one found.`
    );
  }
  return [
    ...VARIABLES.flatMap((name) => machine.env[name] ?? []),
    ...SHELLS.flatMap((command) => onPath(command, machine)),
    ...downloaded(machine, "chromium_headless_shell", ["chrome-headless-shell", "headless_shell"]),
    ...COMMANDS.flatMap((command) => onPath(command, machine)),
    ...usualPlaces(machine),
    ...downloaded(machine, "chromium", ["chrome", "*.app/Contents/MacOS/*"])
  ].find((path) => isProgram(path) && !(headed && isHeadlessShell(path)));
}
function onPath(command, { env, platform }) {
  const file = platform === "win32" ? `${command.replace(/\.exe$/i, "")}.exe` : command;
  return (env.PATH ?? "").split(delimiter).flatMap((folder) => folder ? join4(folder, file) : []);
}
function usualPlaces({ env, platform, home }) {
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap(
      (app) => ["/", home].map((root) => join4(root, "Applications", `${app}.app`, "Contents/MacOS", app))
    );
  }
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [
      "Google/Chrome/Application/chrome.exe",
      "Chromium/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe"
    ].flatMap((path) => roots.flatMap((root) => root ? join4(root, path) : []));
  }
  return ["/opt/google/chrome/chrome", "/usr/bin/chromium", "/snap/bin/chromium", "/opt/microsoft/msedge/msedge"];
}
function downloaded({ env, platform, home }, build, names) {
  const caches = {
    darwin: join4(home, "Library/Caches"),
    win32: env.LOCALAPPDATA ?? join4(home, "AppData/Local")
  };
  const cache = caches[platform] ?? env.XDG_CACHE_HOME ?? join4(home, ".cache");
  const programs = names.map((name) => `${build}-*/*/${name}{,.exe}`);
  return globSync(programs, { cwd: env.PLAYWRIGHT_BROWSERS_PATH || join4(cache, "ms-playwright"), absolute: true }).sort(
    (a, b) => b.localeCompare(a, "en", { numeric: true })
  );
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync3(path).isFile();
  } catch {
    return false;
  }
}

// src/drivers/browser/flags.ts
var OFF_IN_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn"
];
var OFF_FOR_SPEED = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "Prewarm",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton"
];
var NEW_FRAME_PER_DOCUMENT = "RenderDocument";
var FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-smooth-scrolling",
  // A page that sends Cross-Origin-Opener-Policy stays in its tab's process. Contexts never share one, whatever the limit.
  "--renderer-process-limit=1",
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...OFF_FOR_SPEED, NEW_FRAME_PER_DOCUMENT]}`
];

// src/drivers/browser/chromium.ts
var START_MS = 12e4;
async function startChromium(policy) {
  const { remote, executable, headed } = policy.settings;
  const executablePath = remote ? void 0 : findChromium(executable, headed);
  if (!remote && !executablePath) {
    const missing = headed ? "A headed run needs a full Chrome or Chromium, and none" : "No Chrome or Chromium";
    throw new Outage("browser", `${missing} was found. Install one, or give its path as browser.executable.`);
  }
  const { chromium } = await import("./vendor/playwright-core/index.mjs");
  const proxy = proxyFor(policy.target);
  try {
    if (remote) return await chromium.connect(remote, { timeout: START_MS, exposeNetwork: tunnelledHost(policy) });
    return await chromium.launch({
      executablePath,
      headless: !headed,
      args: [...FLAGS, ...resolverRules(policy, proxy?.server)],
      proxy,
      timeout: START_MS,
      // The caller ends the run with a report. Playwright still kills the browser when the process exits.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false
    });
  } catch (error) {
    const reason = firstLine(error).replace(/\?\S+/g, "");
    const what = remote ? `connect to the Playwright server at ${new URL(remote).host}` : `start ${executablePath}`;
    throw new Outage("browser", policy.secrets.redact(`Could not ${what}: ${reason}`));
  }
}
function tunnelledHost({ target, settings }) {
  const isLocal = ({ hostname }) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  return isLocal(target) && !isLocal(new URL(settings.remote ?? "")) ? target.host : void 0;
}
function resolverRules({ settings, origins }, proxy) {
  if (!settings.blockOutside) return [];
  const addresses = [...origins, ...proxy ? [proxy] : []].map((origin) => new URL(origin)).map(({ hostname, port, protocol }) => `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
  return [`--host-resolver-rules=${addresses.map((address) => `MAP ${address} ${address}, `).join("")}MAP * ~NOTFOUND`];
}

// src/drivers/browser/guard.ts
var MAX_RETRIES = 30;
var MAX_REMEMBERED = 2e3;
var BLANK_IMAGE = {
  responseCode: 200,
  responseHeaders: [
    { name: "content-type", value: "image/svg+xml" },
    { name: "access-control-allow-origin", value: "*" }
  ],
  body: btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')
};
var Guard = class _Guard {
  constructor(cdp, policy) {
    this.cdp = cdp;
    this.policy = policy;
  }
  cdp;
  policy;
  /** How often each frame has been refused each picture. */
  #blockedImages = /* @__PURE__ */ new Map();
  #pausesAll;
  #ready = Promise.resolve();
  static async install(chromium, policy) {
    const guard = new _Guard(await chromium.newBrowserCDPSession(), policy);
    guard.cdp.on("Fetch.requestPaused", (paused) => guard.#handle(paused).catch(() => {
    }));
    await guard.refresh();
    return guard;
  }
  /** Only documents are paused until there is a reason to look at the rest, such as a new secret. */
  async refresh() {
    const { settings, secrets } = this.policy;
    const all = this.#pausesAll || settings.blockOutside || Object.keys(settings.headers).length + secrets.spellings.length > 0;
    if (all !== this.#pausesAll) {
      this.#pausesAll = all;
      this.#ready = this.cdp.send("Fetch.enable", { patterns: [all ? {} : { resourceType: "Document" }] });
    }
    await this.#ready;
  }
  async #handle(paused) {
    const { requestId, request: request2 } = paused;
    const errorReason = this.policy.isOutside(request2.url) && await this.#blockReason(paused);
    if (errorReason && this.#isRetryLoop(paused))
      return this.cdp.send("Fetch.fulfillRequest", { requestId, ...BLANK_IMAGE });
    if (errorReason) return this.cdp.send("Fetch.failRequest", { requestId, errorReason });
    const added = this.policy.isTarget(request2.url) ? Object.entries(this.policy.settings.headers) : [];
    if (added.length === 0) return this.cdp.send("Fetch.continueRequest", { requestId });
    const merged = new Map(
      [...added, ...Object.entries(request2.headers)].map(([name, value]) => [name.toLowerCase(), value])
    );
    const cookies = added.find(([name]) => /^cookie$/i.test(name))?.[1];
    if (cookies && merged.get("cookie") !== cookies) merged.set("cookie", `${merged.get("cookie")}; ${cookies}`);
    const headers = [...merged].map(([name, value]) => ({ name, value }));
    return this.cdp.send("Fetch.continueRequest", { requestId, headers });
  }
  #isRetryLoop({ resourceType, frameId, request: request2 }) {
    if (resourceType !== "Image") return false;
    if (this.#blockedImages.size > MAX_REMEMBERED) this.#blockedImages.clear();
    const key = `${frameId} ${request2.url}`;
    const count = (this.#blockedImages.get(key) ?? 0) + 1;
    this.#blockedImages.set(key, count);
    return count > MAX_RETRIES;
  }
  async #blockReason(paused) {
    if (paused.resourceType === "Document" && await this.#isTab(paused.frameId)) return "Aborted";
    return this.policy.settings.blockOutside || this.#carriesSecret(paused) ? "BlockedByClient" : void 0;
  }
  /** A tab has the id of its main frame. */
  #isTab(frameId) {
    return this.cdp.send("Target.getTargets").then(({ targetInfos }) => targetInfos.some(({ targetId, type }) => targetId === frameId && type === "page"));
  }
  #carriesSecret({ request: request2 }) {
    const { url, headers, hasPostData, postDataEntries = [] } = request2;
    const unreadable = postDataEntries.length === 0 || postDataEntries.some(({ bytes }) => bytes === void 0);
    if (hasPostData && unreadable && this.policy.secrets.spellings.length > 0) return true;
    const body = Buffer.concat(postDataEntries.map(({ bytes = "" }) => Buffer.from(bytes, "base64"))).toString();
    const values = Object.entries(headers).flatMap(([name, value]) => /^cookie$/i.test(name) ? [] : value);
    const basic = values.map((value) => Buffer.from(/^basic (.+)/i.exec(value)?.[1] ?? "", "base64").toString());
    return [url, body, ...values, ...basic].some((text) => this.policy.holdsSecret(text));
  }
};
async function guardSockets(context, policy, onStopped) {
  const { blockOutside } = policy.settings;
  if (!blockOutside && policy.secrets.spellings.length === 0) return;
  await context.routeWebSocket(
    (url) => policy.isOutside(url.href),
    (socket) => {
      const stop = () => {
        onStopped(socket.url());
        return socket.close({ code: 1008 }).catch(() => {
        });
      };
      if (blockOutside || policy.holdsSecret([socket.url(), ...socket.protocols()].join(" "))) return stop();
      const server = socket.connectToServer();
      return socket.onMessage((message) => policy.holdsSecret(String(message)) ? stop() : server.send(message));
    }
  );
}

// src/drivers/browser/policy.ts
var Policy = class {
  constructor(url, settings, secrets) {
    this.settings = settings;
    this.secrets = secrets;
    this.target = new URL(url);
    this.origins = [url, ...settings.allowedOrigins].map((allowed) => new URL(allowed).origin);
    this.timeout = settings.timeoutSeconds * 1e3;
  }
  settings;
  secrets;
  target;
  origins;
  timeout;
  isTarget(url) {
    return originOf(url) === this.target.origin;
  }
  /** Addresses that reach no server, such as `data:` and `about:`, are not outside. */
  isOutside(url) {
    return /^(http|ws)s?:/.test(url) && !this.origins.includes(originOf(url));
  }
  /** Browsers escape some characters of an address and leave others, which no single spelling of a secret matches. */
  holdsSecret(text) {
    return [text, decoded(text)].some((form) => this.secrets.redact(form) !== form);
  }
  /** An address as events and errors show it: without the host on the target, so that it is the same on any preview. */
  show(url) {
    return url.startsWith(`${this.target.origin}/`) ? url.slice(this.target.origin.length) : url;
  }
};
function originOf(url) {
  return URL.canParse(url) ? new URL(url.replace(/^ws/, "http")).origin : "";
}

// src/drivers/browser/session.ts
import { setTimeout as sleep7 } from "node:timers/promises";

// src/drivers/browser/actions/navigation.ts
import { setTimeout as sleep4 } from "node:timers/promises";

// src/drivers/browser/actions/stage.ts
var gone = () => new StepError("gone", "The control has left the page.");
var refused = (message) => new StepError("refused", message);
var unsupported = (message) => new StepError("unsupported", message);
async function related(handle, find, given) {
  const found = await handle.evaluateHandle(find, given);
  return found.asElement() ?? void 0;
}
function unlessLost(error) {
  if (!lostDocument(error)) throw error;
}

// src/drivers/browser/actions/navigation.ts
var REAL_WAIT_MS = 5e3;
var HEARD_MS = 2e3;
function addressOf(path, policy) {
  const url = URL.canParse(path, policy.target.href) ? new URL(path, policy.target).href : "";
  if (/^https?:/.test(url) && !policy.isOutside(url)) return url;
  throw unsupported(policy.secrets.redact(`"${path}" is outside the app. Give a path, such as /settings.`));
}
async function goTo({ tabs, policy }, path) {
  const url = addressOf(path, policy);
  const content = () => tabs.page.evaluate(() => specgateAgent.textOf(document.documentElement));
  const [before, routed] = await Promise.all([content(), tabs.page.evaluate((to) => specgateAgent.route(to), url)]);
  if (routed === "done") return;
  if (routed === "no-router") return tabs.navigate(tabs.page.goto(url, { waitUntil: "commit" }));
  await tabs.settle();
  if (tabs.page.url() === url && await content() === before)
    await tabs.navigate(tabs.page.reload({ waitUntil: "commit" }));
}
async function goBack({ tabs }) {
  const { page } = tabs;
  const canGoBack = await page.evaluate(
    (first) => navigation.canGoBack || document.referrer !== "" && history.length > (first ? 2 : 1),
    tabs.count === 1
  );
  if (canGoBack) return tabs.navigate(page.goBack({ waitUntil: "commit" }));
  if (tabs.count === 1) throw refused("There is no earlier page to go back to.");
  await page.close();
}
var reload = ({ tabs }) => tabs.navigate(tabs.page.reload({ waitUntil: "commit" }));
async function wait({ tabs }, text) {
  const seconds = secondsIn(text);
  if (seconds === void 0)
    throw unsupported(`"${text}" is not a number of seconds, or a time of up to a year such as "2 days".`);
  const skipped = seconds * 1e3 - REAL_WAIT_MS;
  await sleep4(Math.min(seconds * 1e3, REAL_WAIT_MS));
  if (skipped <= 0) return;
  await tabs.page.context().addInitScript(`specgateAgent.shiftClock(${skipped})`);
  await tabs.inFrames((time) => specgateAgent.skipTime(time), skipped);
}
async function setOffline({ tabs }, offline) {
  tabs.traffic.wentOffline ||= offline;
  await tabs.page.context().setOffline(offline);
  const heard = tabs.page.waitForFunction((online) => navigator.onLine === online, !offline, { timeout: HEARD_MS });
  await Promise.allSettled([heard]);
}
async function resize({ tabs }, size) {
  const [, width, height] = /^\s*([1-9]\d{2,3})\s*[x×]\s*([1-9]\d{2,3})\s*$/i.exec(size) ?? [];
  if (!width) throw unsupported(`"${size}" is not a size. Write it as WIDTHxHEIGHT, such as 375x667.`);
  await tabs.page.setViewportSize({ width: Number(width), height: Number(height) });
}

// src/drivers/browser/evaluate.ts
function evaluateUntraced(frame, expression) {
  const options = { internal: true, title: "frame.evaluate" };
  return frame._wrapApiCall(() => frame.evaluate(expression), options);
}
async function evaluateJson(frame, expression, fallback) {
  const json = await evaluateUntraced(
    frame,
    `typeof specgateAgent === 'object' ? specgateAgent.toJson(${expression}) : ''`
  );
  return json ? JSON.parse(json).value : fallback;
}
function fromJson(json) {
  return JSON.parse(json).value;
}

// src/drivers/browser/inpage/snapshot.ts?script
var snapshot_default = '"use strict";(()=>{var i=(()=>{var it=Object.defineProperty,wn=Object.getOwnPropertyDescriptor,v=Object.getOwnPropertyNames,nn=Object.prototype.hasOwnProperty,Kn=(d,h)=>{for(var yt in h)it(d,yt,{get:h[yt],enumerable:!0})},Jn=(d,h,yt,st)=>{if(h&&typeof h=="object"||typeof h=="function")for(let I of v(h))!nn.call(d,I)&&I!==yt&&it(d,I,{get:()=>h[I],enumerable:!(st=wn(h,I))||st.enumerable});return d},en=d=>Jn(it({},"__esModule",{value:!0}),d),xn={};Kn(xn,{keyOf:()=>H,viewport:()=>Sn});var Zn=[...[EventTarget,Node,Element,HTMLElement,HTMLFormElement,Document].map(({prototype:d})=>d),...[Array,String,Map,Set,WeakMap,WeakSet].map(({prototype:d})=>d),Array,JSON,Number,Object,Reflect],{RegExp:Qn}=globalThis,En=Object.create(null,Object.getOwnPropertyDescriptors(RegExp.prototype)),{get:Pt}=Reflect,Sn={};for(const d of["innerWidth","innerHeight","scrollX","scrollY"]){const h=Object.getOwnPropertyDescriptor(window,d)?.get??(()=>Reflect.get(window,d));Object.defineProperty(Sn,d,{get:h.bind(window)})}function H(d){const h=Symbol.for(`specgate.${d}`);if(h in Object.prototype)return h;const yt=Zn.filter(mt=>Object.hasOwn(mt,d)),st=d in En;if(yt.length===0&&!st||["constructor","length","prototype"].includes(d))return d;const I={get(){return st&&this instanceof Qn?Pt(En,d,this):this[d]}};if(!Reflect.defineProperty(Object.prototype,h,I))return d;for(const mt of yt)Reflect.defineProperty(mt,h,{...Object.getOwnPropertyDescriptor(mt,d),enumerable:!1});return h}return en(xn)})();{const{WeakMap:it,ShadowRoot:wn,getComputedStyle:v,Text:nn,HTMLSlotElement:Kn,HTMLDetailsElement:Jn,HTMLElement:en,NodeList:xn,HTMLFormElement:Zn,Proxy:Qn,Reflect:En,Map:Pt,MutationObserver:Sn,HTMLInputElement:H,Math:d,Number:h,RegExp:yt,Element:st,Object:I,HTMLImageElement:mt,Boolean:on,Set:j,Node:te,HTMLLabelElement:Cr,HTMLButtonElement:Ce,CSSMediaRule:Ir,matchMedia:Rr,CSSStyleRule:Ar,HTMLAnchorElement:Mr,WeakRef:Ie,HTMLTextAreaElement:Re,HTMLSelectElement:Ae,HTMLDataListElement:Pr,HTMLMediaElement:Dr,HTMLCanvasElement:Hr,HTMLProgressElement:Br,HTMLMeterElement:Wr,Range:Gr,JSON:Fr}=globalThis,Xt=i.keyOf("trim"),kt=i.keyOf("replace"),pt=i.keyOf("get"),Vr=i.keyOf("shadowRoot"),mn=i.keyOf("parentNode"),Me=i.keyOf("host"),z=i.keyOf("parentElement"),Pe=i.keyOf("assignedSlot"),K=i.keyOf("push"),De=i.keyOf("elementFromPoint"),Tn=i.keyOf("getRootNode"),ct=i.keyOf("left"),q=i.keyOf("top"),B=i.keyOf("width"),G=i.keyOf("height"),rn=i.keyOf("split"),S=i.keyOf("getAttribute"),l=i.keyOf("filter"),b=i.keyOf("map"),Xr=i.keyOf("getElementById"),p=i.keyOf("test"),J=i.keyOf("position"),A=i.keyOf("getBoundingClientRect"),Dt=i.keyOf("innerWidth"),M=i.keyOf("viewport"),Tt=i.keyOf("innerHeight"),x=i.keyOf("some"),He=i.keyOf("childNodes"),sn=i.keyOf("data"),Lt=i.keyOf("flatMap"),zr=i.keyOf("concat"),W=i.keyOf("querySelectorAll"),u=i.keyOf("length"),bt=i.keyOf("checkVisibility"),Be=i.keyOf("assignedNodes"),Ur=i.keyOf("open"),jr=i.keyOf("innerText"),Z=i.keyOf("textContent"),ne=i.keyOf("labels"),qr=i.keyOf("apply"),We=i.keyOf("target"),Yr=i.keyOf("oldValue"),cn=i.keyOf("toLowerCase"),Q=i.keyOf("set"),U=i.keyOf("value"),Kr=i.keyOf("observe"),Jr=i.keyOf("addEventListener"),y=i.keyOf("name"),Ge=i.keyOf("id"),Y=i.keyOf("type"),T=i.keyOf("has"),O=i.keyOf("role"),Fe=i.keyOf("getPropertyValue"),Ve=i.keyOf("isConnected"),Ln=i.keyOf("exec"),Zr=i.keyOf("lang"),an=i.keyOf("documentElement"),zt=i.keyOf("startsWith"),Xe=i.keyOf("language"),Qr=i.keyOf("scrollingElement"),Nn=i.keyOf("scrollHeight"),Ht=i.keyOf("clientHeight"),ze=i.keyOf("overflowY"),ti=i.keyOf("sort"),Ut=i.keyOf("childElementCount"),Ue=i.keyOf("hasChildNodes"),E=i.keyOf("matches"),ni=i.keyOf("scrollTop"),Ot=i.keyOf("bottom"),V=i.keyOf("max"),fn=i.keyOf("style"),ei=i.keyOf("endsWith"),jt=i.keyOf("parseFloat"),L=i.keyOf("includes"),tt=i.keyOf("states"),$=i.keyOf("children"),nt=i.keyOf("acts"),N=i.keyOf("join"),un=i.keyOf("display"),P=i.keyOf("localName"),qt=i.keyOf("field"),Yt=i.keyOf("assign"),je=i.keyOf("formerName"),m=i.keyOf("element"),_t=i.keyOf("via"),D=i.keyOf("querySelector"),qe=i.keyOf("replaceAll"),C=i.keyOf("find"),Cn=i.keyOf("entries"),oi=i.keyOf("matchAll"),dn=i.keyOf("findLast"),ee=i.keyOf("match"),ri=i.keyOf("baseVal"),ln=i.keyOf("href"),yn=i.keyOf("fill"),Nt=i.keyOf("firstElementChild"),ii=i.keyOf("getContext"),si=i.keyOf("fillRect"),ci=i.keyOf("getImageData"),at=i.keyOf("min"),ai=i.keyOf("atan2"),fi=i.keyOf("sqrt"),ui=i.keyOf("PI"),Ct=i.keyOf("color"),Bt=i.keyOf("body"),et=i.keyOf("backgroundColor"),ft=i.keyOf("slice"),di=i.keyOf("abs"),li=i.keyOf("colorScheme"),oe=i.keyOf("backgroundImage"),yi=i.keyOf("textShadow"),X=i.keyOf("closest"),ki=i.keyOf("borderLeftWidth"),Oi=i.keyOf("borderLeftColor"),re=i.keyOf("fontWeight"),In=i.keyOf("textDecorationLine"),ie=i.keyOf("borderBottomWidth"),_i=i.keyOf("borderBottomColor"),Ye=i.keyOf("boxShadow"),Ke=i.keyOf("transform"),vi=i.keyOf("scale"),hi=i.keyOf("borderLeft"),pi=i.keyOf("imul"),bi=i.keyOf("charCodeAt"),gi=i.keyOf("toString"),$i=i.keyOf("stroke"),ot=i.keyOf("contains"),se=i.keyOf("compareDocumentPosition"),Je=i.keyOf("DOCUMENT_POSITION_PRECEDING"),Ze=i.keyOf("hasOwn"),Rn=i.keyOf("floating"),wi=i.keyOf("inNotice"),ut=i.keyOf("hasAttribute"),xi=i.keyOf("isContentEditable"),Qe=i.keyOf("control"),dt=i.keyOf("cursor"),Ei=i.keyOf("onclick"),kn=i.keyOf("inControl"),Si=i.keyOf("keys"),mi=i.keyOf("form"),to=i.keyOf("borderTopLeftRadius"),no=i.keyOf("borderTopWidth"),eo=i.keyOf("add"),ce=i.keyOf("size"),It=i.keyOf("prominence"),An=i.keyOf("look"),oo=i.keyOf("reduce"),Ti=i.keyOf("styleSheets"),Li=i.keyOf("adoptedStyleSheets"),ro=i.keyOf("cssRules"),Ni=i.keyOf("rules"),io=i.keyOf("revealed"),Ci=i.keyOf("conditionText"),Ii=i.keyOf("selectorText"),On=i.keyOf("visibility"),Mn=i.keyOf("hoverOnly"),Kt=i.keyOf("opacity"),so=i.keyOf("unplaced"),Ri=i.keyOf("contentVisibility"),Ai=i.keyOf("transitionProperty"),Mi=i.keyOf("transitionDuration"),Jt=i.keyOf("pointerEvents"),Pi=i.keyOf("getAnimations"),Di=i.keyOf("playState"),Hi=i.keyOf("overflowX"),gt=i.keyOf("right"),co=i.keyOf("scrollX"),Bi=i.keyOf("scrollY"),Wi=i.keyOf("clip"),Gi=i.keyOf("clipPath"),Fi=i.keyOf("textOverflow"),Vi=i.keyOf("webkitLineClamp"),ao=i.keyOf("bounds"),Pn=i.keyOf("window"),Xi=i.keyOf("origin"),Rt=i.keyOf("every"),zi=i.keyOf("alt"),Ui=i.keyOf("DOCUMENT_POSITION_FOLLOWING"),ji=i.keyOf("readOnly"),qi=i.keyOf("backdropFilter"),ae=i.keyOf("nextElementSibling"),Yi=i.keyOf("previousElementSibling"),Ki=i.keyOf("deref"),Ji=i.keyOf("parseInt"),fo=i.keyOf("colour"),fe=i.keyOf("clientWidth"),Dn=i.keyOf("text"),Zi=i.keyOf("findIndex"),Qi=i.keyOf("cell"),ts=i.keyOf("required"),uo=i.keyOf("placeholder"),ns=i.keyOf("files"),es=i.keyOf("selectedOptions"),lo=i.keyOf("label"),os=i.keyOf("list"),rs=i.keyOf("options"),is=i.keyOf("disabled"),ss=i.keyOf("hidden"),yo=i.keyOf("fontSize"),ko=i.keyOf("paddingLeft"),cs=i.keyOf("paddingRight"),as=i.keyOf("maxLength"),fs=i.keyOf("offsetWidth"),Hn=i.keyOf("items"),us=i.keyOf("flat"),Oo=i.keyOf("className"),_o=i.keyOf("classList"),ds=i.keyOf("borderRightWidth"),ue=i.keyOf("src"),ls=i.keyOf("error"),ys=i.keyOf("networkState"),ks=i.keyOf("NETWORK_NO_SOURCE"),vo=i.keyOf("currentSrc"),Os=i.keyOf("complete"),_s=i.keyOf("naturalWidth"),Bn=i.keyOf("round"),ho=i.keyOf("percent"),vs=i.keyOf("isFinite"),po=i.keyOf("skip"),hs=i.keyOf("unshift"),ps=i.keyOf("marginLeft"),bs=i.keyOf("marginRight"),gs=i.keyOf("at"),$s=i.keyOf("setStart"),ws=i.keyOf("setEnd"),xs=i.keyOf("struck"),Es=i.keyOf("modal"),Ss=i.keyOf("popups"),ms=i.keyOf("title"),Ts=i.keyOf("url"),Ls=i.keyOf("tone"),Ns=i.keyOf("greyish"),Cs=i.keyOf("filled"),Is=i.keyOf("drawn"),Rs=i.keyOf("toISOString"),As=i.keyOf("getTime"),Ms=i.keyOf("getTimezoneOffset"),Ps=i.keyOf("stringify"),Ds=i.keyOf("prototype"),Hs=i.keyOf("defineProperty"),Bs=i.keyOf("freeze");(()=>{function R(t){return t[kt](/\\s+/g," ")[Xt]()}function bo(t,n,e=`${n}s`){return`${t} ${t===1?n:e}`}var go=new it,_n=t=>go[pt](t)??t[Vr]??void 0;function Ws(t){const n=t[mn];return n instanceof wn?n[Me]:t[z]}var vn=t=>t[Pe]??Ws(t);function de(t){const n=[];for(let e=t;e;e=vn(e))n[K](e);return n}var rt=(t,n)=>$t(t,e=>e===n)!==void 0;function $t(t,n){for(let e=t;e;e=vn(e))if(n(e))return e}function Wt(t,n){let e=document[De](t,n);for(;e;){const o=_n(e)?.[De](t,n);if(!o||o===e||o[Tn]()!==_n(e))break;e=o}return e}function le({[ct]:t,[q]:n,[B]:e,[G]:o}){return Wt(t+e/2,n+o/2)}function Wn(t,n){const e=t[Tn]();return(t[S](n)?.[rn](/\\s+/)??[])[b](r=>e[Xr](r))[l](r=>r!==null)}var $o=t=>/fixed|absolute/[p](v(t)[J]);function Gn(t){const{[B]:n,[G]:e}=t[A]();return n>=i[M][Dt]*.95&&e>=i[M][Tt]*.95}var wt=t=>t[S]("class")??"",wo=t=>[...t[He]][x](n=>n instanceof nn&&n[sn][Xt]()!=="");function Fn(t,n){const e=xo(t,"*"),o=[t,...e][l](_n)[Lt](r=>Fn(_n(r),n));return(n==="*"?e:xo(t,n))[zr](o)}function xo(t,n){const e=t[W](n),o=[];for(let r=0,s=e[u];r<s;r++)o[r]=e[r];return o}function ye(t){if(!t[bt]({checkVisibilityCSS:!0}))return!1;const{[B]:n,[G]:e}=t[A]();return n>1||e>1}function Eo(t){return t instanceof Kn&&t[Be]()[u]>0?t[Be]():t instanceof Jn&&!t[Ur]?t[W](":scope > summary"):(_n(t)??t)[He]}function Gs(t){return R((t instanceof en?t[jr]:t[Z])??"")}function So(t){const{[ne]:n}=t;return n instanceof xn&&!(t instanceof Zn)?[...n]:[]}function Fs(t,n,e){const o=t[n];typeof o=="function"&&(t[n]=new Qn(o,{apply:(r,s,c)=>e(()=>En[qr](r,s,c),c,s)}))}var Vs="\\u2022\\u2022\\u2022\\u2022\\u2022\\u2022",Vn=new Pt;function mo(t){new Sn(e=>{for(const{[We]:o,[Yr]:r}of e)o instanceof H&&r?.[cn]()==="password"&&Vn[Q](o,o[U])})[Kr](t,{subtree:!0,attributeFilter:["type"],attributeOldValue:!0}),t[Jr]("input",({[We]:e})=>e instanceof H&&ke(e),!0)}function ke(t){const n=`${t[y]} ${t[Ge]} ${t[S]("autocomplete")}`,e=t[Y]==="password"||Vn[T](t)||t[Y]==="text"&&t[O]!=="combobox"&&/passw(or)?d(?![-_]?hint)|\\bpwd\\b/i[p](n)||/disc|circle|square/[p](v(t)[Fe]("-webkit-text-security"))||t[U]!==""&&[...Vn][x](([o,r])=>!o[Ve]&&r===t[U]);return e&&Vn[Q](t,t[U]),e}var To="__specgateView",Vf="en de fr es it pt nl sv da nb fi pl cs hu ro tr ru uk el id vi"[rn](" ");function Xs(){const[t]=/^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?\\b/i[Ln](document[an]?.[Zr][kt]("_","-")??"")??[];return!t||navigator[Xe][zt](`${t}-`)?navigator[Xe]:t}var Oe=48,zs=3,Lo=()=>document[Qr]??document[an];function Us(){const t=Lo(),n=o=>o[Nn]>o[Ht]+Oe,e=o=>{if(o===t||o[Ht]<=Oe||!n(o))return!1;const{[ze]:r}=v(o);return/auto|scroll/[p](r)||r==="hidden"&&No(o)};return[...Fn(document,"*")[l](e),t][l](n)}function js(t){const n=t===Lo();if(n&&t[Nn]<t[Ht]*2)return!1;const e=Fn(t,"*")[l](c=>c[Ut]===0||wo(c))[l](c=>c[Ue]()||c[E]("img, canvas, video, iframe, input"))[b](c=>c[A]())[l](({[G]:c})=>c>0)[ti]((c,a)=>c[q]-a[q]);if(e[u]<zs)return!1;const o=(n?0:t[A]()[q])-t[ni];let[r,s]=[0,o];for(const{[q]:c,[Ot]:a}of e)[r,s]=[d[V](r,c-s),d[V](s,a)];return r=d[V](r,o+t[Nn]-s),r>t[Ht]||!n&&r>Oe&&No(t)}function No(t){return[...t[W]("[style*=height]")][x](({[fn]:n})=>n[G][ei]("px")&&h[jt](n[G])>=t[Nn]*.8)}function hn(t,n){t[tt]?.[L](n)||(t.states=[...t[tt]??[],n])}function xt(t,n=[]){for(const e of t)n[K](e),e[$]&&xt(e[$],n);return n}function Zt(t){return t?.[O]==="text"&&!t[nt]}function Qt(t){return new yt("\\\\p{L}","u")[p](t)}var Co="script, style, select, textarea, [role=combobox]";function At(t,n=Co){const e=r=>[...Eo(r)][b](o)[N](""),o=r=>{if(r instanceof nn)return r[sn];if(!(r instanceof st)||r[E](Co)||r[E](n))return"";const{[un]:s}=v(r);if(s==="none"&&r[P]!=="title")return"";const c=r[S]("aria-label")??r[S]("alt"),a=c??e(r);return s==="inline"&&c===null&&r[P]!=="br"?a:` ${a} `};return R(e(t))}var Io="a, button, [role=button]",Ro=/(?:^|[\\s_-])(checkbox|radio|switch)(?:$|[\\s_-])/i,qs=3,Ao=new it;function Ys(t){const n=xt([t]),e=n[l](({[nt]:o})=>o);for(const o of e)_e(o,o[qt]?Ks(o):Zs(o));Qs(e[l](ve));for(const o of n)o[O]==="table"&&tc(o)}function _e(t,n){n&&n[y]!==t[y]&&I[Yt](t,{formerName:t[je]??t[y]},n)}function Ks(t){const{[m]:n,[y]:e,[_t]:o}=t;if(e===""||o==="attribute")return Ao[pt](n);const r={name:Js(t),via:o};return Ao[Q](n,r),r}function Js({[m]:t,[y]:n,[O]:e}){const[o]=So(t);if(e==="checkbox"||e==="radio"||!o?.[D](Io))return n;const r=R(At(o,Io));return Qt(r)&&n[zt](r)?r:n}var ve=({[nt]:t,[qt]:n,[y]:e})=>t===!0&&!n&&e[qe]("\\u200B","")==="";function Zs(t){const n=ve(t)&&t[$]?.[C](e=>e[qt]&&e[y]);return n?{name:n[y],via:"nearby"}:void 0}function Qs(t){const n=new Pt;for(const e of t){let o=0;n[Q]($t(e[m],r=>o++===qs||Ro[p](wt(r))),e)}for(const[e,o]of n){const r=e&&Ro[Ln](wt(e))?.[1];r&&_e(o,{name:r[cn](),via:"icon"})}}function tc({[$]:[t,...n]=[]}){if(t?.[m][D]("th, [role=columnheader]"))for(const{[$]:e=[]}of n[l](({[$]:o})=>o?.[u]===t[$]?.[u]))for(const[o,{[$]:r=[]}]of e[Cn]()){const s=t[$]?.[o]?.[y],c=r[l](ve);for(const a of s?c:[])_e(a,{name:`${s} icon`,via:"nearby"})}}var nc=/(?:^|\\s)(?:lucide|icon-tabler|tabler-icon|feather|fa|bi|mdi|ri|ti|ph|bx|pi|ion|glyphicon|anticon|octicon|el-icon|layui-icon|van-icon|icon)-([a-z][a-z\\d-]*)/g,ec=/^(?:solid|regular|light|brands|fw|lg|sm|xs|md|xl|spin|icon|only|button|btn|wrapper|left|right)$/,oc=/material-(?:icons|symbols)/,rc=/^(?:star|heart|bookmark|thumbs? (?:up|down)|pin|flag)$/,ic="svg, i, img, [class*=icon], [class*=material-symbols], [data-icon]";function Mo(t){for(const n of[...t[W](ic),t]){const e=Gt(n);if(e)return e}return""}function Gt(t){const e=[...wt(t)[oi](nc)][b](o=>o[1]??"")[dn](o=>!ec[p](o))??t[S]("data-icon")??t[S]("data-lucide")??t[S]("data-testid")?.[ee](/^(\\w+)Icon$/)?.[1]??(he(t)?t[Z]:sc(t))??"";return pe(e[kt](/^icon-|-?\\d+$|-icon$/g,""))}function he(t){return oc[p](wt(t))}function sc(t){return t instanceof mt?t[S]("src")?.[ee](/([a-z][a-z_-]+)\\.(?:svg|png)$/i)?.[1]:(t instanceof SVGSVGElement?t[D]("use"):null)?.[ln][ri][rn]("#")[1]}function pe(t){return R(t[kt](/([a-z])([A-Z])/g,"$1 $2")[kt](/[-_.:[\\]]/g," "))[cn]()}function cc(t){const n=t instanceof SVGSVGElement?t:t[D]("svg");return n?.[S]("stroke")==null||!rc[p](Gt(n))?!1:!["none","rgba(0, 0, 0, 0)"][L](v(n)[yn])}function ac(t){const{[$]:n,[Nt]:e}=t;if(n[u]<3||n[u]>10||!(e instanceof SVGSVGElement))return"";const o=Gt(e),r=[...n][l](a=>a instanceof SVGSVGElement&&Gt(a)===o);if(!o||r[u]<3)return"";const s=r[b](a=>v(a)[yn]);return`${s[l](a=>a===s[0]&&a!=="none"&&a!=="rgba(0, 0, 0, 0)")[u]} of ${r[u]} ${o} icons filled`}var fc=1.7,uc=.26,dc=[255,255,255,1],lc={red:15,orange:45,yellow:70,green:165,cyan:200,blue:250,purple:300,pink:340},Po=new Pt;function Et(t){let n=Po[pt](t);if(!n){const[e=0,o=0,r=0,s=1]=t[zt]("rgb")?(t[ee](/[\\d.]+/g)??[])[b](h):yc(t);n=[e,o,r,s],Po[Q](t,n)}return n}function yc(t){const n=new OffscreenCanvas(1,1)[ii]("2d",{willReadFrequently:!0});return n?(n.fillStyle=t,n[si](0,0,1,1),[...n[ci](0,0,1,1)[sn]][b]((e,o)=>o===3?e/255:e)):[]}function tn(t){return Et(t)[3]}function pn([t,n,e,o]){if(o<.05||d[V](t,n,e)-d[at](t,n,e)<40)return;const r=(d[ai](d[fi](3)*(n-e),2*t-n-e)*180/d[ui]+360)%360;return I[Cn](lc)[C](([,s])=>r<s)?.[0]??"red"}function Do(t){const n=t[Ct]!==v(document[Bt]??document[an])[Ct];return pn(Et(t[et]))??(n?pn(Et(t[Ct])):void 0)}function kc(t){if(pn(Et(t[et])))return!1;const n=Et(t[Ct])[ft](0,3),[e,o]=[d[V](...n),d[at](...n)];return(e-o)/(255-d[di](e+o-255))<uc}function Ho([t,n,e,o],r){const s=(c,a)=>c*o+a*(1-o);return[s(t,r[0]),s(n,r[1]),s(e,r[2]),1]}function Bo([t,n,e]){const o=r=>r<=10?r/3294.6:((r/255+.055)/1.055)**2.4;return .2126*o(t)+.7152*o(n)+.0722*o(e)}var Xn=new it;function Oc(){Xn=new it}function Wo(t){if(!t)return v(document[an])[li]==="dark"?void 0:dc;if(!Xn[T](t)){const n=v(t),e=Et(n[et]),o=e[3]===1?e:Wo(vn(t));Xn[Q](t,n[oe]==="none"&&o?Ho(e,o):void 0)}return Xn[pt](t)}function Go(t,n){const e=Wo(t);if(!e)return!1;const[o,r]=[Bo(Ho(Et(n[Ct]),e))+.05,Bo(e)+.05];return d[V](o/r,r/o)>=fc?!1:n[yi]==="none"&&!t[X](":disabled, [aria-disabled=true]")&&!_c(t)}function _c(t){const n=e=>e[J]==="absolute"||e[J]==="fixed";for(let e=t;e&&e!==document[Bt];e=vn(e)){const o=v(e);if([...[...e[$]][b](s=>v(s)),v(e,"::before"),v(e,"::after")][x](n))return!0;if(tn(o[et])===1)return!1;if(n(o))return!0}return!1}function zn(t){const n=t[ki]==="0px"?"":t[Oi];return[t[Ct],t[et],t[oe],n,t[re],t[In]][N]()}function vc(t){return bn([t[Ct],t[et],t[re],t[In]][N]())}function Fo(t,n){const e=t[D]("svg, i"),o=e&&v(e),r=e&&(Gt(e)||e[D]("path")?.[S]("d")),s=n[ie]==="0px"?"":n[_i];return bn([zn(n),s,Vo(t,n),r,o?.[Ct],o?.[yn]][N]())}function Vo(t,n){return t[Ue]()||t instanceof H?void 0:[n[Ye],n[Ke],n[vi],n[hi]][N]()}function bn(t){let n=2166136261;for(let e=0;e<t[u];e++)n=d[pi](n^t[bi](e),16777619);return(n>>>0)[gi](36)}var hc=100,pc=500;function Xo(t){const{[B]:n,[G]:e}=t[A]();if(d[at](n,e)<hc)return;const o=f=>f[zt]("url")||f!=="none"&&pn(Et(f))!==void 0,r=[...t[W]("path, rect, circle, ellipse, polygon, polyline")][ft](0,pc)[l](f=>!f[X]("defs, clipPath, mask"))[b](f=>v(f)),s=r[l](({[yn]:f})=>o(f))[u],c=r[l](({[yn]:f,[$i]:k})=>f==="none"&&o(k))[u];return[s>0&&bo(s,"coloured shape"),c>0&&bo(c,"line")][l](on)[N](", ")||void 0}function bc(t,n){const e=xt([t]),o=new j(e[b](({[m]:r})=>r));for(const r of t[m][W]("svg:has(> g)")){const s=!o[T](r)&&!n?.[ot](r)&&Xo(r);if(!s)continue;const c=e[dn](({[O]:a,[m]:f})=>a==="heading"&&r[se](f)&te[Je]);c&&(c.drawn=`above a drawing of ${s}`)}}var gc=24,$c=4;function wc(t){const n=t[Z][Xt]();if(n[u]>gc||!/(?<!\\d)(?:19|20)\\d\\d(?!\\d)/[p](n))return!1;let e=t[z];for(let o=0;e&&e!==document[Bt]&&o<$c;o++){if(e[D]("[role=grid]"))return!0;e=e[z]}return!1}var gn=t=>new j(t[rn](" ")),Ft=gn("textbox searchbox spinbutton combobox slider"),vt=gn("checkbox radio switch"),zo=gn("button link tab menuitem menuitemcheckbox menuitemradio option treeitem"),xc=gn("dialog alertdialog form search navigation banner contentinfo complementary main region article list listitem table row cell group radiogroup tablist tabpanel menu menubar listbox tree toolbar status alert tooltip"),Ec=gn("heading img progressbar meter"),Uo={article:"article",aside:"complementary",audio:"audio",button:"button",canvas:"img",dialog:"dialog",fieldset:"group",form:"form",frame:"iframe",iframe:"iframe",img:"img",li:"listitem",main:"main",meter:"meter",nav:"navigation",ol:"list",progress:"progressbar",search:"search",section:"region",select:"combobox",summary:"button",table:"table",td:"cell",textarea:"textbox",th:"cell",tr:"row",ul:"list",video:"video"},Sc={button:"button",checkbox:"checkbox",file:"button",image:"button",number:"spinbutton",radio:"radio",range:"slider",reset:"button",search:"searchbox",submit:"button"},jo={columnheader:"cell",gridcell:"cell",rowheader:"cell",grid:"table",treegrid:"table",image:"img"};function be(t,n){const e=t[S]("role")?.[rn](" ")[0]??"",o=I[Ze](jo,e)&&jo[e]||e;if(o&&[Ft,vt,zo,xc,Ec][x](s=>s[T](o)))return o;if(n[Rn]&&!n[wi]&&mc(t)&&!wc(t))return"status";const r=t[P];return t instanceof H?Sc[t[Y]]??"textbox":r==="a"?t[ut]("href")?"link":void 0:/^h[1-6]$/[p](r)?"heading":r==="header"||r==="footer"?t[z]?.[X]("article, aside, main, nav, section, li, dialog, [role=dialog]")?void 0:r==="header"?"banner":"contentinfo":t[ut]("contenteditable")&&t[xi]?"textbox":I[Ze](Uo,r)?Uo[r]:void 0}function mc(t){return t[E]("[data-sonner-toast], [data-swipe-direction], [aria-live=polite], [aria-live=assertive]")||/(?:^|[\\s_-])(?:toast|snackbar)(?:\\s|$)/i[p](wt(t))}function qo(t,n,e){if(t instanceof Cr&&t[Qe])return!1;if(n[dt]==="pointer"&&e[dt]!=="pointer")return!0;if(!t[Ei]||e[kn]||I[Si](t)[x](s=>s[zt]("_reactListening")))return!1;const{[B]:o,[G]:r}=t[A]();return o*r<i[M][Dt]*i[M][Tt]/4&&!t[D]("input, textarea, select, h1, main, nav")}function Yo(t,n,e){return t[S]("draggable")==="true"||/^(?:sortable|draggable)$/[p](t[S]("aria-roledescription")??"")?!0:/^(?:grab|move)$/[p](n[dt])&&e[dt]!==n[dt]}var Ko=[["checked","input:checked, [aria-checked=true]"],["selected","[aria-selected=true]"],["pressed","[aria-pressed=true]"],["expanded","[aria-expanded=true], details[open] > summary"],["current","[aria-current]:not([aria-current=false])"],["disabled",":disabled, [aria-disabled=true], [inert] *"],["readonly","input[readonly], textarea[readonly], [aria-readonly=true]"],["invalid","[aria-invalid=true]"],["busy","[aria-busy=true]"],["new-tab","a[target=_blank]"]],Tc=Ko[b](([,t])=>t)[N]();function Un(t){const n=t[E](Tc)?Ko[Lt](([o,r])=>t[E](r)?[o]:[]):[];return(t instanceof Ce||t instanceof H)&&t[mi]&&/^(?:submit|image)$/[p](t[Y])?[...n,"submit"]:n}var Lc=64;function Nc(t){const{[B]:n,[G]:e}=t[A]();if(t[Ut]>0||d[V](n,e)>Lc)return"";const o=v(t);if(o[oe]!=="none")return"";const r=h[jt](o[to])>=d[at](n,e)/2?"circle":"square",s=Et(o[et]),[[c,,,a],f]=[s,pn(s)];return a<.1||!f&&c>220?o[no]==="0px"?"":`empty ${r}`:`${f??"grey"} ${r}`}var Cc=60,Ic=30;function lt(t){return R(Wn(t,"aria-labelledby")[b](n=>At(n))[N](" "))||R(t[S]("aria-label")??"")||R(So(t)[b](n=>At(n))[N](" "))}function Rc(t,n){const e=lt(t);if(e)return{name:e};const o=F=>/^\\d[\\d,.]*[k+]?$/i[p](F),r=n[N](" "),[s,c]=[n[l](o),n[l](F=>!o(F))];if(Qt(r))return{name:s[u]===1?`${c[N](" ")} (${s[0]})`:r};const a=At(t),f=Mo(t),k=R(t[S]("title")??"");if(Qt(a)&&pe(a)!==f)return{name:a};const _=r&&` (${r})`;if(k)return{name:k+_,...r&&{via:"attribute"}};if(f)return{name:f+_,via:"icon"};if(r)return{name:r};const w=Jo(t),g=w[y]?"":Nc(t);return g?{name:g,via:"icon"}:w}function Jo(t){const n=["title","data-tooltip","name","data-testid","data-action","id"][b](e=>t[S](e)??"")[C](e=>e!==""&&!/[\\d:\xAB]|^radix-|^_r_/[p](e));return n?{name:pe(n),via:"attribute"}:{name:""}}function Zo(t){return Ft[T](t[O])||vt[T](t[O])||t[qt]!==void 0}function Ac(t){if(t[u]<2)return t;const n=new j;for(const[e,o]of t[Cn]()){const r=o[O]==="button"&&o[m][ut]("aria-haspopup");if(!Zo(o)&&!r)continue;const[s,c,a]=[t[e-2],t[e-1],t[e+1]],f=vt[T](o[O])?[a,c]:o[O]==="slider"&&Zt(c)?[s,c]:[c],k=_=>Zt(_)&&!n[T](_);if(r)k(c)&&ge(c)&&Mc(o,c)&&n[eo](c);else if(o[y]&&o[_t]!=="placeholder"&&o[_t]!=="attribute"){const _=[c,a][l](k)[C](({[y]:w})=>w===o[y]);_&&Qo(o,_,n)}else{const _=f[l](k)[l](g=>Dc(g,o,t[u])),w=_[C](ge)??_[0];if(!w)continue;I[Yt](o,{name:w[y],via:"nearby"}),Qo(o,w,n)}}return n[ce]>0?t[l](e=>!n[T](e)):t}function Qo(t,n,e){e[eo](n),vt[T](t[O])&&I[Yt](t,{prominence:n[It],look:`${t[An]}${n[An]}`}),n[tt]&&(t.states=[...new j([...t[tt]??[],...n[tt]])])}function Mc(t,n){return t[_t]==="nearby"||t[_t]==="icon"||t[$]?!1:(t[y]!==n[y]&&I[Yt](t,{value:t[y],name:n[y],via:"nearby"}),!0)}function Pc([t,...n]){if(!t?.[m][D]("th, [role=columnheader]"))return;const e=t[$]?.[b](o=>o[y]||$n(o[$]??[]))??[];for(const{[$]:o}of n)if(o?.[u]===e[u])for(const[r,{[$]:[s,c]=[]}]of o[Cn]()){const a=e[r];a&&s&&!c&&Zo(s)&&(!s[y]||s[_t])&&I[Yt](s,{name:a,via:"nearby"})}}function ge(t){return t[m][X]("label, legend")!==null}function Dc(t,n,e){return Qt(t[y])?ge(t)?!0:n[_t]==="placeholder"?e===2&&t[y][u]<=Ic&&!/\\d/[p](t[y]):vt[T](n[O])||t[y][u]<=Cc&&!/^\\d/[p](t[y]):!1}function $n(t){const n=xt(t),e=n[C](({[O]:c,[y]:a})=>c==="heading"&&a);if(e)return e[y];const o=n[l](({[It]:c,[y]:a})=>c!==void 0&&Qt(a)),r=o[l](({[y]:c})=>!/^[A-Z]{1,2}$|^[\\d$\u20AC\xA3\xA5\uFFE5+-]/[p](c)),s=r[u]>0?r:o;return s[u]===0?n[C](({[qt]:c,[U]:a})=>c?.[Y]==="text"&&a)?.[U]??"":s[oo]((c,a)=>(a[It]??0)>(c?.[It]??0)?a:c,s[0])?.[y]??""}var Hc=/^(?:check|tick|done)(?: ?mark| lg| outlined)?$/,Bc="[role=listbox] *, [role=menu] *, [class*=dropdown i] *";function Wc(t){if(!t[E](Bc)||t[E]("[aria-checked], [aria-selected=true]"))return!1;const n=tr(t);if(!n||!nr(n))return!1;const e=o=>!nr(tr(o)??n);return t[X]("[role=listbox]")!==null||/selected|checked/[p](wt(t))||[...t[z]?.[$]??[]][x](e)}var tr=t=>[...t[W]("svg, i, [class*=icon]")][C](n=>Hc[p](Gt(n))),nr=t=>t[bt]({checkVisibilityCSS:!0,checkOpacity:!0}),Vt="[role=listbox], [role=menu]",Mt="dialog[open], [role=dialog], [role=alertdialog]",Gc=/dropdown|popover|popper|(?:^|\\s)menu(?:\\s|$)/i,Fc=t=>[...Wn(t,"aria-controls"),...Wn(t,"aria-owns")];function $e(t){const n=r=>Fc(r)[x](s=>s[ot](t)||t[ot](s))||Wn(t,"aria-labelledby")[L](r);return[...t[Tn]()[W]("[aria-expanded=true]")][C](r=>!t[ot](r)&&n(r))}function we(t,n){const e=$t(t,o=>rt(n,o)||Vc(o));return e&&!rt(n,e)?e:void 0}function Vc(t){return!$o(t)||Gn(t)||t[E](":modal, [aria-modal=true]")?!1:t[E](`${Vt}, [popover=auto], [popover=""]`)||Gc[p](wt(t))?!0:t[D](`:scope > :is(${Vt})`)!==null||$e(t)!==void 0}var Xc={display:"none",visibility:"hidden",opacity:"0"},er=new it;function xe(t,n){const e=t[Tn]();return[...e[Ti],...e[Li]][x](o=>zc(o)?.[n][x](r=>jc(t,r)))}function zc(t){let n;try{n=t[ro]}catch{return}let e=er[pt](t);return e?.[Ni]!==n[u]&&(e={rules:n[u],revealed:{display:[],visibility:[],opacity:[]}},or(n,"",e[io]),er[Q](t,e)),e[io]}function or(t,n,e){for(let o=0,r=t[u];o<r;o++){const s=t[o];if(s instanceof Ir&&!Rr(s[Ci])[E])continue;const c=s instanceof Ar?Uc(s[Ii],n):n;if(c[L](":hover")&&"style"in s)for(const a of["display","visibility","opacity"]){const f=s[fn][Fe](a);f&&f!==Xc[a]&&e[a][K](c[kt](/(?<!\\\\):hover/g,":is(*)"))}"cssRules"in s&&or(s[ro],c,e)}}function Uc(t,n){return t[L]("&")?t[qe]("&",`:is(${n})`):t}function jc(t,n){try{return t[E](n)}catch{return!1}}var jn={left:-1/0,top:-1/0,right:1/0,bottom:1/0},qc="[role=dialog], [role=menu], [role=listbox], [role=tooltip], [popover]";function Yc(t){return{origin:t,window:rr(),bounds:jn,cursor:"auto"}}function rr(){return{left:0,top:0,right:i[M][Dt],bottom:i[M][Tt]}}function Kc(t,n,e){const o={...e,cursor:n[dt]};if(n[un]==="none"){if(!xe(t,"display"))return;o.hoverOnly=o.unplaced=!0}if(n[On]!=="visible"&&!o[Mn]){if(xe(t,"visibility"))o.hoverOnly=!0;else if(t[Ut]===0)return}if(n[Kt]==="0"){if(xe(t,"opacity")||Jc(t,n))o.hoverOnly=!0;else if(!Zc(t,n))return}return n[In][L]("line-through")&&(o.struck=!0),o[so]||n[un]==="contents"?o:n[Ri]==="hidden"?void 0:Qc(t,n,o)}function Jc(t,n){if(!(/opacity|all/[p](n[Ai])&&n[Mi]!=="0s")||n[Jt]==="none"||n[J]==="fixed")return!1;const o=t[E]("button")?[t]:[...t[W]("button")],r=o[b](({[Z]:s})=>s)[N]("");return o[u]>0&&r[kt](/\\s/g,"")===t[Z][kt](/\\s/g,"")}function Zc(t,n){return t[Pi]()[x](({[Di]:o})=>o==="running")?!0:(t[fn]?.[Kt]==="0"||t[ut]("data-aos"))&&n[J]!=="absolute"&&t[A]()[Ot]>i[M][Tt]}function Qc(t,n,e){const{[J]:o,[Hi]:r,[ze]:s}=n,c=o==="fixed"||o==="absolute",a=(r!=="visible"||s!=="visible")&&t!==document[Bt];if(!c&&!a)return e;const f=t[A]();if(o==="fixed"){if(f[ct]>=i[M][Dt]||f[gt]<=0&&f[B]>0)return;I[Yt](e,{floating:!0,window:rr(),bounds:jn})}else if(o==="absolute"){if(f[gt]+i[M][co]<-500||f[Ot]+i[M][Bi]<-5e3||/^rect\\((?:[01]px,? ?){4}\\)$/[p](n[Wi])||n[Gi]==="inset(50%)")return;e.bounds=jn}if(!a||n[un]==="inline")return e;if(f[B]<=1||f[G]<=1)return;const k=n[Fi]==="ellipsis"||n[Vi]!=="none",_=!k&&(r==="hidden"||r==="clip"),w=!k&&(s==="hidden"||s==="clip"),g=ir(e[ao],f);return e.window=ir(e[Pn],f),e.bounds={...jn,..._&&{left:g[ct],right:g[gt]},...w&&{top:g[q],bottom:g[Ot]}},e}function ir(t,n){return{left:d[V](t[ct],n[ct]),top:d[V](t[q],n[q]),right:d[at](t[gt],n[gt]),bottom:d[at](t[Ot],n[Ot])}}function sr(t,n,e,o){if(e[Mn])return["hover-only"];const r=[];return ta(n,e[ao])?r[K]("clipped"):na(t,n,e[Pn],o)&&r[K]("covered"),o==="text"&&Go(t,v(t))&&r[K]("low-contrast"),r}function ta(t,n){const e=d[at](t[G]/3,8);return t[ct]<n[ct]-2||t[gt]>n[gt]+2||t[q]<n[q]-e||t[Ot]>n[Ot]+e}function na(t,n,e,o){const[r,s]=[n[ct]+n[B]/2,n[q]+n[G]/2];if(n[B]<2||r<=e[ct]||r>=e[gt]||s<=e[q]||s>=e[Ot])return!1;const c=le(n);if(!c||rt(c,t)||rt(t,c)||v(t)[Jt]==="none"||c[X]("label")?.[Qe]===t)return!1;const a=$t(c,f=>/fixed|sticky/[p](v(f)[J])||f[E](qc));return a&&!rt(t,a)&&!Gn(a)||we(c,t)?!1:o==="control"||ea(c,t)}function ea(t,n){for(let e=t;e&&!rt(n,e);e=vn(e))if(e instanceof mt||tn(v(e)[et])>.9)return!0;return!1}var oa=80,ra=["row","listitem","article"],ia=["region","group","toolbar"];function Ee(t,n,e){const{[m]:o}=t,r=sr(o,o[A](),e,"control");return t.states=[...new j([...Un(o),...r,...t[tt]??[]])],!Ft[T](t[O])&&Wc(o)&&hn(t,"checked"),Ft[T](t[O])||(t.look=Fo(o,n)),!t[$]&&cc(o)&&(t.filled=!0),t.acts=!0,t}function sa(t,n,e,o,r){const s=e[u]===1?e[0]:void 0;if(!n&&s?.[m]===t&&s[O]!=="text")return[Ee(s,o,r)];if(!n&&s?.[nt]&&!/grab|move/[p](o[dt])&&!t[ut]("draggable"))return e;const{[B]:c,[G]:a}=t[A]();if(e[u]===0&&c*a===0&&!r[so])return[];const f=s?.[O]==="card"&&!s[nt]?s[$]??[]:e,[k,..._]=n==="link"&&s?.[O]==="button"&&!s[$]?[{...s,element:t,role:n}]:ca(f)?[aa(t,n,f)]:fa(t,n,f);return t instanceof Mr&&t[ln]&&(k.href=ar(t[ln],r[Xi])),[Ee(k,o,r),..._]}function ca(t){const n=xt(t),e=n[l](({[O]:r})=>r!=="img");if(n[x](r=>r[nt]))return!0;const o=e[oo]((r,{[y]:s})=>r+s[u],0);return e[u]>2||e[u]===2&&(o>40||e[x](({[O]:r})=>r==="heading"))}function aa(t,n,e){const o=lt(t)||$n(e)||(e[C](r=>r[y])?.[y]??"");return{element:t,role:n??"card",name:o,children:e}}function fa(t,n,e){const o=xt(e),r=o[l](g=>g[O]!=="img"&&!g[$]&&g[y]),s=t instanceof H?[da(t)]:r[b](({[y]:g})=>g),c=s[N](" "),a=o[C](g=>g[O]==="img"&&g[y]&&!g[_t]),f=a&&r[Rt](g=>ua(g[m],t)),k={element:t,role:n??"clickable",...Rc(t,f?[a[y]]:s),states:f?[]:cr(r),prominence:n==="button"||f?void 0:r[0]?.[It]};!(f||!lt(t)||k[y][cn]()[L](c[cn]()))&&/[\\p{L}\\d]/u[p](c)&&(k.value=c);const w=o[l](({[tt]:g})=>g?.[L]("broken"));return[k,...w,...f?r:[]]}function ua(t,n){return $t(t,e=>e===n||v(e)[J]==="absolute")!==n}function da(t){return R(t[U]||t[zi])||{submit:"Submit",reset:"Reset"}[t[Y]]||""}function cr(t){return[...new j(t[Lt](({[tt]:n=[]})=>n))]}function ar(t,n){return t[zt](`${n}/`)?t[ft](n[u]):t}function la(t,n){const e=n[l](Zt),[o]=e;if(!o){const s=n[C](c=>Qt(c[y]))?.[y];return s?[{element:t,role:"heading",name:s,children:n}]:n}const r=e[b](s=>s[y])[N](" ");return[{...o,element:t,role:"heading",name:r,states:cr(e)},...n[l](s=>!Zt(s))]}function fr(t,n,e,o){if(n==="cell")return[ka(t,e)];n==="table"&&Pc(e);const[r,s]=e;if(!r)return[];if(n==="status"||n==="alert")return ya(t,n,e,o);if((n==="list"||n==="region")&&e[Rt](ur))return e;const c=!s&&r[O]==="card"&&!r[nt]?r[$]??[]:e;if(ra[L](n)){const w=bn(zn(v(t))),g=$n(c)||(c[C](F=>F[O]==="button"&&!F[_t])?.[y]??"");return[{element:t,role:n,name:g,children:c,states:Un(t),look:w}]}const a=n==="group"&&r[m][X]("legend")?r[y]:"",f=c[C](w=>w[O]==="heading")?.[y]??"",k=["region","form","dialog","alertdialog"][L](n),_=lt(t)||a||(k?f:"");return!_&&ia[L](n)||o[kn]&&n!=="table"?e:[{element:t,role:n,name:_[ft](0,oa),children:c}]}var ur=({[O]:t})=>t==="status"||t==="alert";function ya(t,n,e,o){const r=e[Lt](s=>s[O]==="card"&&!s[nt]?s[$]??[]:[s]);return r[Rt](ur)?r:[{element:t,role:n,name:"",children:r,floating:o[Rn]}]}function ka(t,n){const[e,o]=n;if(!e){const r=t[Ut]>0?Mo(t):"";return{element:t,role:"cell",name:r&&`${r} icon`,...r&&{via:"icon"}}}return Zt(e)&&!o?{...e,element:t,role:"cell"}:{element:t,role:"cell",name:"",children:n}}function Oa(){const t=Wt(i[M][Dt]/2,i[M][Tt]/2),n=$t(t,k=>k[E](Mt)),o=[...new j([...document[W](`${Mt}, ${Vt}`),...n?[n]:[]])][l](dr),r=o[l](k=>k[E](Vt)&&va(k)),[s,c]=r;if(s&&ha(s))return{modal:c?void 0:s,popups:[]};const a=o[dn](k=>k[E](Mt)&&yr(k))??ba(),f=a?_a(a)[l](k=>!r[x](_=>k[ot](_))):[];return{modal:a,popups:[...r,...f]}}function _a(t){const e=[...document[W]("body > *, body > * > *, body > * > * > *")][l](o=>t[se](o)===te[Ui])[l](o=>we(o,t)===o&&dr(o));return e[l](o=>!e[x](r=>r!==o&&r[ot](o)))}function dr(t){if(!t[bt]({checkVisibilityCSS:!0}))return!1;const n=t[A](),[e,o]=[d[V](n[q],0),d[at](n[Ot],i[M][Tt])],s=n[B]===0||n[G]===0?Wt(i[M][Dt]/2,i[M][Tt]/2):Wt(n[ct]+n[B]/2,(e+o)/2),c=s?.[X](`${Vt}, [role=status], [role=alert], [role=tooltip]`);return rt(s,t)||t[E](Mt)&&on(c||s&&we(s,t))}function va(t){if(t[X](Mt)?.[D]("input[role=combobox]"))return!1;const n=$e(t)??t[X]("[role=combobox]");if(n instanceof H&&!n[ji])return!1;const e=$t(t,$o);return!e||e[E](`${Mt}, nav, aside`)||e[D](Mt)?!1:n!==null||yr(t)}function ha(t){const n=$e(t)??t[X]("[role=combobox]");if(!n)return!t[X](Mt);if(v(n)[Jt]==="none"||n[X]("[inert]"))return!0;const e=$t(Wt(2,2),lr),o=le(n[A]());return e!==void 0&&!rt(n,e)&&!rt(o,n[z]??n)}var lr=t=>v(t)[J]==="fixed"&&Gn(t);function yr(t){if(t[E](":modal, [aria-modal=true]")||v(document[Bt])[Jt]==="none")return!0;const n=kr();return n!==void 0&&(rt(t,n)||rt(n,t)||n[mn]===t[mn])}function kr(){const t=[Wt(2,2),Wt(i[M][Dt]-20,i[M][Tt]-2)];for(const n of t){const e=$t(n,lr);if(e&&n&&(Or(n)||Or(e))&&pa(e))return e}}function Or(t){const n=v(t),e=tn(n[et])*h(n[Kt]);return Gn(t)&&(e>0&&e<1||n[qi]!=="none")}function pa(t){return[...document[W]("a, button, input, h1, h2, p")][x](n=>!t[ot](n)&&n[bt]())}function ba(){const t=kr();if(!t)return;const n=e=>At(e)!=="";return n(t)?t:[t[ae],t[Yi]][C](e=>e!==null&&n(e)&&rt(le(e[A]()),e))}var _r=new it,Se=new Pt;function ga(t,n){let e=_r[pt](t);return e||(e=`e${n+Se[ce]+1}`,_r[Q](t,e),Se[Q](e,new Ie(t))),e}var vr=5e5,hr=new it,pr=new Pt,$a=0;function wa(t,n){let e=hr[pt](t);return e||(e=n+vr+$a++%vr,hr[Q](t,e),pr[Q](`e${e}`,new Ie(t))),e}function xa(t){const n=(Se[pt](t)??pr[pt](t))?.[Ki]();return n?.[Ve]?n:null}var Ea=new j(["row","listitem","card","article"]),Sa=new j(["status","alert"]),ma=["button","link","clickable","tab","menuitem"];function Ta(t){return Ea[T](t[O])||ma[L](t[O])&&(t[$]?.[u]??0)>1}function La(t){return Sa[T](t[O])}var Na=[["error",/(?:^|[ _-])(?:error|danger|destructive|failure|negative)(?![^ _-])|[a-z]Error\\b/],["success",/(?:^|[ _-])(?:success|positive)(?![^ _-])|[a-z]Success\\b/]],Ca=5,Ia=25,Ra=/^[^\\p{L}\\d]{0,2}\\d[\\d.,]*\\s?[%km+\u20AC]?$/iu,Aa={red:"error",green:"success"};function Ma(t){const{[m]:n,[O]:e}=t;return e==="heading"?{level:h(n[S]("aria-level")??n[P][1])||2}:La(t)?{tone:Ba(t)}:Ta(t)?{list:Da(n),outsideBody:e==="row"?Ha(n):void 0,tile:Pa(t)||void 0}:{}}function Pa({[O]:t,[$]:n=[]}){if(t!=="card"||n[u]>Ca||n[x](r=>r[nt]||r[$]))return!1;const e=d[V](...n[b](({[It]:r=0})=>r));return(e>=Ia||n[u]===2)&&n[x](({[y]:r,[It]:s})=>s===e&&Ra[p](r))}function Da({[z]:t}){const n=[t,t?.[z]][b](e=>e&&`${e[P]} ${wt(e)}`);return h[Ji](bn(n[N]()),36)}function Ha(t){const n=t[z]?.[P];if(n==="tfoot")return"footer";const e=[...t[$]][Rt](o=>o[E]("th:not([scope=row]), td:empty"));return n==="thead"||e||t[D]("[role=columnheader]")?"header":void 0}function Ba(t){const{[m]:n}=t,o=[n,n[Nt]][l](c=>c!==null)[b](c=>`${wt(c)[kt](/\\S*:\\S*/g,"")} ${c[S]("data-type")??""}`)[N](" "),r=Na[C](([,c])=>c[p](o))?.[0],s=xt([t])[C](({[O]:c})=>c==="text");return r??Aa[Do(v(n))??s?.[fo]??""]}var Wa=".CodeMirror, [class*=editor i], [id*=editor i]",Ga=".CodeMirror-code, .view-lines, .ace_text-layer",Fa=3;function me(t){if(!t[E](\'textarea:not([aria-hidden=true], [tabindex="-1"])\'))return;const{[J]:n,[Kt]:e,[On]:o}=v(t);if(n!=="absolute"||o!=="visible"||!t[bt]())return;const s=e==="0"||t[fe]<=1||t[z]?.[Ht]===0?de(t)[ft](1,1+Fa):[],c=a=>a[E](Wa)||v(a)[dt]==="text";return s[C](a=>ye(a)&&a[Ht]>0&&c(a))}function Va(t){const n=me(t);return n&&Gs(n[D](Ga)??n)}var Xa=":disabled, [aria-disabled=true], [data-disabled]",za="[aria-selected=true], [aria-pressed=true], [data-selected]";function Ua(t){const n=t[W]("td, [role=gridcell]:not(td *)");if(n[u]<28||n[u]>42||!t[E]("[role=grid], :has(td > button)"))return;const e=[...n][b](a=>({cell:a,text:R(a[Z]??"")}))[l](({[Dn]:a})=>a);if(!e[Rt](({[Dn]:a})=>/^\\d\\d?$/[p](a)))return;const o=e[ft](e[Zi](({[Dn]:a})=>h(a)===1))[l](({[Dn]:a},f)=>h(a)===f+1);if(o[u]<28)return;const r=a=>ja(o[Lt](({[Qi]:f},k)=>f[E](a)||f[D](a)?[k+1]:[])),s=r(Xa),c=`days 1-${o[u]}, ${s?`disabled: ${s}`:"none disabled"}`;return{element:t,role:"grid",name:"calendar",via:"attribute",acts:!0,value:r(za),field:{type:"calendar"},children:[{element:t,role:"text",name:[lt(t),c][l](on)[N](": ")}]}}function ja(t){const n=t[l](o=>!t[L](o-1)),e=t[l](o=>!t[L](o+1));return n[b]((o,r)=>o===e[r]?o:`${o}-${e[r]}`)[N](", ")}var qa=4,Ya=`${Vt}, .menu, label, legend, button, [aria-hidden=true], [aria-live], [class*=placeholder i], [id*=placeholder i], .default`;function Te(t){if(!t[E]("input[role=combobox]"))return;const n=o=>v(o)[ie]!=="0px";if(n(t)&&v(t)[Kt]!=="0")return;const e=de(t)[ft](1,1+qa)[l](o=>ye(o)&&o[W]("input:not([type=hidden], [aria-hidden])")[u]===1);return e[C](n)??e[dn](o=>/pointer|text/[p](v(o)[dt]))}function Ka(t){const n=Te(t);if(!n)return"";const e=r=>{const s=r[X](Ya);return wo(r)&&ye(r)&&!(s&&n[ot](s))},o=Fn(n,"*")[l](e);return o[l](r=>!o[x](s=>s!==r&&s[ot](r)))[b](({[Z]:r})=>R(r))[l](r=>!/^[\xD7\u2715\u2716\u25BE\u25BC\u2304]$/[p](r))[N](", ")}var Ja="[role=spinbutton][contenteditable], [role=spinbutton][tabindex]:not(input)";function Za(t){if(!t[E]("[role=group]"))return[];const n=[...t[W](Ja)],e=o=>o[X]("[role=group]")===t;return n[u]>1&&n[Rt](e)?n:[]}function Qa(t){const e=((t[0]&&de(t[0])[C](o=>t[Rt](r=>o[ot](r))))?.[Z]??"")[kt](new yt("\\\\p{Cf}","gu"),"")[Xt]();return/\\d/[p](e)?e:""}var tf=500;function br(t,n){const e={element:t,role:n,name:lt(t),acts:!0},o=of(t,n);vt[T](n)&&(e.name||=At(t)),(!vt[T](n)||o[ts])&&(e.field=o);const r=vt[T](n)?"":nf(t,n);if((r||!vt[T](n))&&(e.value=r),e[y])return e;const s=t instanceof H||n==="textbox";return{...e,...o[uo]&&s?{name:o[uo],via:"placeholder"}:Jo(t)}}function nf(t,n){if(t instanceof H)return t[Y]==="file"?[...t[ns]??[]][b](({[y]:o})=>o)[N](", "):ke(t)&&t[U]?Vs:t[U]||Ka(t);if(t instanceof Re)return Va(t)??t[U];if(t instanceof Ae)return[...t[es]][b](({[lo]:o})=>R(o))[N](", ");if(n==="slider"||n==="spinbutton")return t[S]("aria-valuenow")??"";if(t[ut]("data-placeholder")&&n==="combobox")return"";const e=At(t,n==="combobox"?Vt:"[aria-hidden=true][contenteditable=false]");return e==="\\u200B"?"":e}function ef(t){const n=Za(t);if(n[u]===0)return;const e=Qa(n);return{element:t,role:"textbox",name:lt(t),acts:!0,value:e,field:{type:"date"}}}function of(t,n){const e=(...c)=>c[b](a=>R(t[S](a)??""))[C](on),o=t instanceof H&&t[Y]==="range",r=n==="combobox"&&t[ut]("data-placeholder"),s=e("maxlength");return{type:rf(t,n),required:t[E]("[required], [aria-required=true]")||void 0,placeholder:r?At(t):e("placeholder","aria-placeholder","data-placeholder"),min:e("min","aria-valuemin")??(o?"0":void 0),max:e("max","aria-valuemax")??(o?"100":void 0),step:e("step"),maxLength:s===void 0?void 0:h(s),pattern:e("pattern"),options:sf(t,n)}}function rf(t,n){return t instanceof H?ke(t)?"password":t[Y]:t instanceof Re?"textarea":n==="combobox"?"select":n==="slider"?"range":n==="textbox"?"editable":n}function sf(t,n){const e=n==="combobox"&&t[ae]?.[E]("select[aria-hidden]")&&t[ae],o=t instanceof H?t[os]:e||t;if(o instanceof Ae||o instanceof Pr)return[...o[rs]][l](r=>!r[is]&&!r[ss])[b](r=>R(r[lo]||r[U]))[l](on)[ft](0,tf)}function cf(t,n){const{[m]:e}=t;if(!(e instanceof H)||!["textbox","searchbox","spinbutton"][L](t[O])||e[Y]==="color"||e[fe]===0||Te(e))return;const o=h[jt](n[yo]);(e[fe]-h[jt](n[ko])-h[jt](n[cs])<o*(e[as]===1?.5:1)||e[Ht]<o*.7)&&hn(t,"clipped"),e[U]&&Go(e,n)&&hn(t,"low-contrast")}function af(t){const n=e=>e[bt]({checkVisibilityCSS:!0});return t instanceof Ce?t[ut]("aria-checked")&&[...t[ne]][x](n):t instanceof H?t[Y]==="file"||n(t)&&Te(t)?!0:!["checkbox","radio","range"][L](t[Y])||t[ut]("aria-hidden")?!1:[...t[ne]??[]][x](n)||n(t)&&t[fs]>4:me(t)!==void 0}var ff=["selected","pressed","checked","current","disabled"];function uf(t){const n=t[b]((e,o)=>{const{[m]:r,[Hn]:s}=e;return!r||s[u]<2?s:[t[o-1],t[o+1]][x](a=>lf(e,a))||df(r,s)?[gr(r,s)]:s});return n[u]>2&&Of(n[Lt](e=>e[u]===1?e:[])),n[us]()}function df({[Oo]:t,[z]:n},e){return n?.[Ut]!==1||e[x](({[O]:o})=>o==="card"||o==="listitem")?!1:/\\b(?:item|entry|row)\\b/i[p](t)&&/\\b(?:list|items|results)\\b/i[p](`${n[Ge]} ${n[Oo]}`)}function lf({[m]:t,[Hn]:n},e){const[o,r]=[n[0],e?.[Hn][0]];if(!t||!e?.[m]||!o||!r||e[Hn][u]<2||t[P]!==e[m][P]||Ft[T](o[O])||o[O]!==r[O]||!n[x](({[It]:f})=>f)||t[Nt]?.[P]!==e[m][Nt]?.[P])return!1;const[s,c]=[[...t[_o]],e[m][_o]],a=s[l](f=>c[ot](f))[u];return a*2>=d[V](s[u],c[u])||a>0&&a===d[at](s[u],c[u])}function gr(t,n){return{element:t,role:"card",name:$n(n),children:n,look:bn(zn(v(t)))}}function yf(t,n){return(n[no]!=="0px"&&n[ds]!=="0px"&&n[ie]!=="0px"||n[Ye]!=="none"||n[to]!=="0px"&&tn(n[et])>0)&&t!==document[Bt]}function kf(t){return t[u]>1&&t[x](n=>n[O]==="heading"||Zt(n))}function Of(t){const[n]=t;if(!n||t[u]<3||!t[Rt](({[O]:a,[An]:f})=>a===n[O]&&f&&a!=="text")||t[x](({[tt]:a})=>a?.[x](f=>ff[L](f))))return;const e=t[b](({[m]:a})=>{const f=v(a);return Vo(a,f)??zn(f)});if(new j(e)[ce]!==2)return;const o=t[l]((a,f)=>e[f]===e[0]),r=t[l]((a,f)=>e[f]!==e[0]),[s,c]=o[u]<r[u]?[o,r]:[r,o];if(!(s[u]*2>c[u]))for(const a of s)hn(a,"stands-out")}var $r=64,_f=40,vf=60;function hf(t,n){const e=lt(t)||R(t[S]("alt")??t[S]("title")??""),o={element:t,role:n,name:e};if(n==="iframe")return[{...o,acts:!0,url:t[ue]}];if(t instanceof Dr){const r=t[ls]!==null||t[ys]===t[ks],s=t[vo]||t[D]("source")?.[ue];return[{...o,acts:!0,...r&&{states:["broken"],url:s}}]}return t instanceof mt&&t[Os]&&t[_s]===0?[{...o,states:["broken"],url:t[vo]||t[ue]}]:t instanceof Hr?[{...o,name:e||"canvas",acts:!0}]:e||t[A]()[B]>$r?[o]:[]}function pf(t,n){const{[B]:e,[G]:o}=t[A](),r=lt(t)||R(t[D](":scope > title")?.[Z]??"");if(d[V](e,o)<=$r||Gt(t))return r&&!n[kn]?[{element:t,role:"img",name:r}]:[];const s=[...t[W]("g, a, path, line, polyline, polygon, rect, circle, ellipse, text")][l](bf)[ft](0,_f),a=[...[...t[W]("text, foreignObject")][l](f=>f[bt]()&&!s[x](k=>k[ot](f)))[b](f=>({element:f,role:"text",name:R(f[Z]??"")}))[l](f=>f[y])[ft](0,vf),...s[b](gf)];return a[u]===0?r?[{element:t,role:"img",name:r}]:[]:[{element:t,role:"img",name:r||"drawing",...!r&&{via:"attribute"},acts:!0,drawn:Xo(t),children:a}]}function bf(t){const n=v(t);if(n[Jt]==="none"||!t[z]||!t[bt]())return!1;const e=v(t[z]);return n[dt]==="pointer"&&e[dt]!=="pointer"||e[Jt]==="none"||t[E]("[role=button], [onclick]")}function gf(t){const n=t[P]==="g"?t[Nt]??t:t,e=lt(t)||R(t[Z]??"")||t[S]("name"),o=Fo(t,v(t));return{element:t,role:"clickable",name:e||`${n[P]} shape`,via:"attribute",acts:!0,look:o}}var $f=24,wf=40;function xf(t){if(t instanceof Br)return t[J]<0?void 0:d[Bn](t[J]*100);if(t instanceof Wr)return xr(t[U]-t[at],t[V]-t[at]);const[n,e=0,o=100]=["now","min","max"][b](r=>t[S](`aria-value${r}`)??void 0);return n===void 0?wr(t):xr(h(n)-h(e),h(o)-h(e))}function Ef(t,n){for(const e of n[u]>0?t[$]:[]){if(e[Ut]!==1||e[ut]("role")||!e[Nt]?.[ut]("style"))continue;const r=e[Z]?.[Xt]()===""&&tn(v(e)[et])>0?wr(e):void 0;if(r===void 0)continue;const s=xt(n)[l](f=>f[O]==="text"&&f[ho]===void 0),c=({[m]:f})=>(e[se](f)&te[Je])!==0,a=s[dn](c)??s[0];a&&(a.percent=r)}}function wr(t){const n=t[Nt];if(!(n instanceof en))return;const{[B]:e,[G]:o}=t[A]();if(o===0||o>$f||e<d[V](wf,o*3))return;const[,r]=/^translateX\\((-?[\\d.]+)%\\)$/[Ln](n[fn][Ke])??[],[,s]=/^([\\d.]+)%$/[Ln](n[fn][B])??[];return r!==void 0?d[Bn](100+h(r)):s===void 0?void 0:d[Bn](h(s))}function xr(t,n){return n>0&&h[vs](t)?d[Bn](t/n*100):void 0}var Sf=new j(["script","style","template","noscript","head","datalist","link","meta"]),Er=30,mf=new j(["img","iframe","video","audio"]);function qn(t,n){if(Sf[T](t[P])||n[po]?.[L](t))return[];const e=v(t),o=Kc(t,e,n);if(!o){const w=[t,t[Nt]][C](g=>g&&me(g))??t;return af(w)?[{...br(w,be(w,n)??"button"),states:Un(w)}]:[]}if(e[On]!=="visible"&&!o[Mn])return Le(t,o);const r=be(t,o);(r==="status"||r==="alert")&&(o.inNotice=!0);const s=t instanceof H&&t[Y]==="file";if(r&&(Ft[T](r)||vt[T](r)||s)&&!Tf(t)){const w=Ee(br(t,r),e,o);return cf(w,e),[w]}const c=Yo(t,e,n),a=r!==void 0&&zo[T](r);if(!a&&!c&&!qo(t,e,n))return Sr(t,r,e,o);const f={...o,inControl:!0},k=a?Le(t,f):Sr(t,r,e,f),_=sa(t,a?r:void 0,k,e,o);return _[0]&&c&&hn(_[0],"draggable"),_}function Tf(t){return t[S]("role")==="combobox"&&t[D]("input:not([type=hidden])")!==null}function Sr(t,n,e,o){if(t instanceof SVGSVGElement)return pf(t,o);if(n&&mf[T](n))return hf(t,n);if(n==="progressbar"||n==="meter"){const f=t[S]("aria-valuenow")??t[S]("value");return[{element:t,role:n,name:lt(t),value:f??void 0,percent:xf(t)}]}if(he(t))return[];const r=n==="table"&&Ua(t);if(r)return[r];const s=Le(t,o),c=ac(t);c&&s[hs]({element:t,role:"img",name:c,via:"icon"});const a=n==="group"&&ef(t);return a?[{...a,states:Un(t)},...fr(t,n,s,o)]:n==="heading"?la(t,s):n&&!Ft[T](n)?fr(t,n,s,o):!o[kn]&&kf(s)&&yf(t,e)?[gr(t,s)]:s}function Le(t,n){const e=[];let o=[],r=n;const s=()=>{const f=Nf(o,r);f&&e[K]({items:[f]}),o=[]},c=(f,k)=>{for(const _ of Eo(f))if(_ instanceof nn)o[u]===0&&(r=k),o[K](_);else if(_ instanceof st&&Lf(_,k))c(_,k);else if(_ instanceof st){const w=qn(_,k);(w[u]>0||_[P]==="br"||_[bt]())&&s(),w[u]>0&&e[K]({element:_,items:w})}};c(t,n),s();const a=Ac(uf(e));return Ef(t,a),a}function Lf(t,n){if(!(t instanceof en)||t[P]==="br"||n[po]?.[L](t))return!1;const e=v(t);return e[un]!=="inline"||e[On]!=="visible"||e[Kt]==="0"||be(t,n)||qo(t,e,n)||Yo(t,e,n)||t[P]==="label"||he(t)||e[In][L]("line-through")||t[P][L]("-")?!1:(!(e[ko]!=="0px"&&tn(e[et])>0)||t[E]("mark, code, kbd"))&&e[ps]==="0px"&&e[bs]==="0px"}var Yn;function Nf(t,n){const e=t[l](({[sn]:St})=>St[Xt]()),[o,r]=[e[0],e[gs](-1)],s=o?.[Pe]??o?.[mn],c=s instanceof wn?s[Me]:s;if(!o||!r||!(c instanceof st))return;const a=v(c),f=h[jt](a[yo]);if(f<2||a[On]!=="visible"&&!n[Mn])return;const k=R(t[b](({[sn]:St})=>St)[N](""));if(/^[\xB7\u2022|/,\u2013\u2014-]$/[p](k)&&!n[kn])return;Yn??=new Gr,Yn[$s](o,0),Yn[ws](r,r[u]);const _=Yn[A]();if(_[gt]+i[M][co]<-500&&n[Pn][ct]<=0)return;const w=[...sr(c,_,n,"text"),...n[xs]?["struck"]:[]],g=new j(e[b](({[z]:St})=>vc(v(St??c)))),F=Do(a);return{element:c,role:c[P]==="noscript"?"noscript":"text",name:k,states:w,look:[...g][N](""),colour:k[u]<=Er?F:void 0,greyish:F!==void 0&&kc(a)||void 0,tone:F==="red"&&k[u]>Er?"error":void 0,prominence:f+h(a[re])/100}}var Cf=["dialog","alertdialog","menu","listbox"],If=["text","heading","cell"],Rf=["card","listitem","row","list","region","article"];function Af(t,n){Oc();const e=Yc(t),o=document[Bt]??document[an],{[Es]:r,[Ss]:s}=o?Oa():{popups:[]},c=r&&Mf(r,qn(r,{...e,skip:s})),a=c?[r,...s]:s,f=c?{left:0,top:0,right:0,bottom:0}:e[Pn],k=o?qn(o,{...e,window:f,skip:a}):[],_={element:o,role:"page",name:"",children:k};(c??_)[$]?.[K](...s[Lt](ht=>qn(ht,e))),c&&c[$]?.[K](...mr(_));const w=[],g=ht=>(Ys(ht),Pf(ht),ht[m]&&bc(ht,ht===_&&c?r:void 0),Tr(ht,n,w)),F=g(_),St=c?{root:g(c),behind:F}:{root:F},Ne=o&&Us()[x](js)||void 0;return{url:ar(location[ln],t),title:document[ms],locale:Xs(),now:Df(),...St,virtualized:Ne,sources:w}}function Mf(t,n){const[e,o]=n;if(!e)return;if(!o&&Cf[L](e[O]))return e;const r=!o&&e[O]==="card"?e[$]??[]:n;return{element:t,role:"dialog",name:$n(r),children:r}}function mr(t){const{[$]:n=[]}=t,e=n[Lt](o=>o[Rn]?[o]:mr(o));return e[u]>0&&(t.children=n[l](o=>!o[Rn]&&o[$]?.[u]!==0)),e}function Pf(t){const n=xt([t]),e=n[x](({[tt]:o})=>o?.[L]("draggable"));for(const o of n)Rf[L](o[O])&&(o.acts||=e||o[$]?.[x](({[nt]:r,[tt]:s})=>!r&&s?.[L]("hover-only")))}function Tr(t,n,e){const{[O]:o,[y]:r,[_t]:s,[U]:c,[tt]:a,[qt]:f,[ln]:k,[An]:_,[fo]:w,[$]:g,[Ts]:F}=t,{[ho]:St,[Ls]:Ne,[Ns]:ht,[Cs]:Wf,[Is]:Gf}=t;return{role:o,name:r,formerName:t[je],via:s,ref:t[nt]?ga(t[m],n):void 0,value:c,states:a?.[u]?a:void 0,field:f,href:k,look:_,colour:w,percent:St,tone:Ne,greyish:ht,filled:Wf,drawn:Gf,...Ma(t),textRef:!t[nt]&&If[L](o)&&r?wa(t[m],n):void 0,source:F===void 0?void 0:e[K](F)-1,children:g?.[u]?g[b](Ff=>Tr(Ff,n,e)):void 0}}function Df(){const t=new Date;return new Date(t[As]()-t[Ms]()*6e4)[Rs]()[ft](0,16)}var Lr;function Nr(){Lr!==document&&mo(document),Lr=document}function Hf(t,n){return Nr(),Fr[Ps](Af(t,n),"toJSON"in[]?Bf:void 0)}function Bf(t){return this[t]}To in globalThis||(Nr(),Fs(st[Ds],"attachShadow",(t,n,e)=>{const o=t();return go[Q](e,o),mo(o),o}),I[Hs](globalThis,To,{value:I[Bs]({read:Hf,element:xa})}))})()}})();\n';

// src/drivers/browser/inpage/view/protocol.ts
var READER = "__specgateView";

// src/drivers/browser/snapshot.ts
var snapshotScript = snapshot_default;
var REFS_PER_FRAME = 1e6;
var MAX_FRAME_DEPTH = 4;
var FRAME_TIMEOUT_MS = 15e3;
var framesByPage = /* @__PURE__ */ new WeakMap();
async function readPage(page, options) {
  const { sources: _, ...state } = await readFrame(page.mainFrame(), options, 0);
  return state;
}
async function elementOf(page, ref) {
  const frame = frameOf(page, ref);
  if (!frame || frame.isDetached()) return null;
  const handle = await frame.evaluateHandle(`globalThis.${READER}?.element("${ref}")`);
  const element = handle.asElement();
  if (!element) await handle.dispose();
  return element;
}
async function withTopElement(page, ref, run, given) {
  if (frameOf(page, ref) !== page.mainFrame()) return void 0;
  const call = `(element) => (${run})(element, ${JSON.stringify(given)})`;
  return evaluateJson(page.mainFrame(), `[globalThis.${READER}?.element("${ref}")].filter(Boolean).map(${call})[0]`);
}
function frameOf(page, ref) {
  if (!/^e[1-9]\d{0,11}$/.test(ref)) return void 0;
  return framesOf(page)[Math.floor(Number(ref.slice(1)) / REFS_PER_FRAME)];
}
function framesOf(page) {
  const frames = framesByPage.get(page) ?? [page.mainFrame()];
  framesByPage.set(page, frames);
  return frames;
}
async function readFrame(frame, options, depth) {
  const frames = framesOf(frame.page());
  if (!frames.includes(frame)) frames.push(frame);
  const call = `globalThis.${READER}?.read(${JSON.stringify(options.origin)}, ${frames.indexOf(frame) * REFS_PER_FRAME})`;
  const json = await evaluateUntraced(frame, call) ?? await frame.evaluate(`${snapshot_default};${call}`);
  const view = JSON.parse(json);
  if (view.sources.length === 0) return view;
  const nodes = [view.root, view.behind].flatMap((layer) => layer ? [...walk(layer)] : []);
  for (const node of nodes) {
    const url = node.source === void 0 ? void 0 : view.sources[node.source];
    delete node.source;
    if (url !== void 0 && options.isBlocked(url)) markNotLoaded(node);
    else if (node.role === "iframe" && depth < MAX_FRAME_DEPTH) await fillFrame(frame.page(), node, options, depth + 1);
  }
  return view;
}
function markNotLoaded(node) {
  node.states = [...(node.states ?? []).filter((state) => state !== "broken"), "not-loaded"];
}
async function fillFrame(page, node, options, depth) {
  const element = await elementOf(page, node.ref ?? "");
  const frame = await element?.contentFrame();
  await element?.dispose();
  if (!frame || frame.url() === "") return markNotLoaded(node);
  if (frame.url().startsWith("chrome-error:")) {
    node.states = [...node.states ?? [], "broken"];
    return;
  }
  const reading = readFrame(frame, options, depth).catch((error) => {
    if (!lostDocument(error) && !frame.isDetached()) throw error;
  });
  const view = await within(FRAME_TIMEOUT_MS, reading);
  if (!view) return markNotLoaded(node);
  const children = view.behind ? [view.root] : view.root.children;
  if (children) node.children = children;
}

// src/drivers/browser/actions/pointer.ts
import { setTimeout as sleep5 } from "node:timers/promises";

// src/drivers/browser/actions/popups.ts
async function closePopup({ tabs }, popup, beside, click2) {
  const pressEscape = () => tabs.page.keyboard.press("Escape");
  const clickOutside = async () => {
    const point = await popup.evaluate((element, other) => specgateAgent.toJson(specgateAgent.blankPoint(element, other)), beside).then(fromJson);
    if (point) await click2(point);
  };
  const pressOpener = async () => {
    const opener = await related(popup, (element) => specgateAgent.openerOf(element));
    const point = await opener?.evaluate((element) => specgateAgent.toJson(specgateAgent.aim(element, "press"))).then(fromJson);
    if (point && "x" in point) await click2(point);
  };
  const isInDialog = await beside.evaluate((element) => specgateAgent.dialogAround(element) !== void 0);
  for (const close of isInDialog ? [clickOutside, pressOpener, pressEscape] : [pressEscape, clickOutside, pressOpener]) {
    if (!await popup.evaluate((element) => specgateAgent.isOpen(element))) return;
    await close();
    await tabs.settle();
  }
}

// src/drivers/browser/actions/pointer.ts
var TOAST_TIMEOUT_MS = 12e3;
var DRAG_STEPS = 6;
async function reach(stage, handle, purpose) {
  const look = () => handle.evaluate((element, why) => specgateAgent.toJson(specgateAgent.aim(element, why)), purpose).then(fromJson);
  let found = await look();
  if ("obstacle" in found && found.underPopup) {
    const popup = await related(handle, (element) => specgateAgent.popupOver(element));
    if (popup) await leavePopup(stage, popup, handle);
    found = await look();
  }
  if ("obstacle" in found && found.reveal && !found.passing) {
    await moveTo(stage, await onPage(handle, found.reveal));
    await stage.tabs.settle();
    found = await look();
  }
  const deadline = performance.now() + Math.min(stage.policy.timeout, TOAST_TIMEOUT_MS);
  while ("obstacle" in found && found.passing && performance.now() < deadline) {
    await sleep5(100);
    found = await look();
  }
  return found;
}
function leavePopup(stage, popup, beside) {
  return closePopup(stage, popup, beside, async (point) => clickAt(stage, await onPage(popup, point)));
}
function errorOf({ obstacle, by }) {
  if (obstacle === "gone") return gone();
  if (obstacle === "disabled") return refused("The control is disabled.");
  if (obstacle === "hidden") return refused("The control is not visible.");
  return refused(`The control is covered by ${by ? `"${by}"` : "another element"}. Close that first.`);
}
async function aim(stage, handle, purpose) {
  const found = await reach(stage, handle, purpose);
  if ("obstacle" in found) throw errorOf(found);
  return found;
}
async function onPage(handle, point) {
  const frame = await handle.ownerFrame();
  if (!frame?.parentFrame()) return point;
  const owner = await frame.frameElement();
  const { x: x2, y } = await owner.evaluate(async (element, inner) => {
    const locate2 = () => {
      const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
      return {
        x: box.left + element.clientLeft + Number.parseFloat(style.paddingLeft) + inner.x,
        y: box.top + element.clientTop + Number.parseFloat(style.paddingTop) + inner.y
      };
    };
    const { x: x3, y: y2 } = locate2();
    if (x3 < 0 || y2 < 0 || x3 >= innerWidth || y2 >= innerHeight) {
      element.scrollIntoView({ block: inner.y > innerHeight ? "end" : "start", behavior: "instant" });
    }
    await specgateAgent.nextFrame();
    await specgateAgent.nextFrame();
    return locate2();
  }, point);
  return onPage(owner, { x: x2, y });
}
var underMouse = /* @__PURE__ */ new WeakSet();
function moveTo({ tabs: { page } }, { x: x2, y }, steps = 1) {
  underMouse.add(page);
  return page.mouse.move(x2, y, { steps });
}
async function moveAway({ tabs: { page } }) {
  if (!underMouse.delete(page)) return;
  await page.mouse.move(-1, -1).catch(unlessClosed(page));
}
var unlessClosed = (page) => (error) => {
  if (!page.isClosed()) throw error;
};
async function hover(stage, handle) {
  const { x: x2, y } = await onPage(handle, await aim(stage, handle, "hover"));
  await moveTo(stage, { x: x2 + 0.5, y });
  await moveTo(stage, { x: x2, y });
}
async function click(stage, handle, options) {
  await clickAt(stage, await onPage(handle, await aim(stage, handle, "press")), options);
}
async function clickAt({ tabs: { page } }, point, options) {
  if (point.holdsMouse) underMouse.delete(page);
  else underMouse.add(page);
  await page.mouse.click(point.x, point.y, options).catch(unlessClosed(page));
}
async function drag(stage, source, target) {
  if (await source.ownerFrame() !== await target.ownerFrame()) throw unsupported("Cannot drag between frames.");
  await target.evaluate((element) => element.scrollIntoView({ block: "nearest", behavior: "instant" }));
  const grip = await aim(stage, source, "drag");
  const dropPoint = () => source.evaluate((from, [at, onto]) => specgateAgent.dropPoint(from, at, onto), [grip, target]);
  const early = await dropPoint();
  await carry(stage, source, grip, async () => {
    if (early) return early;
    await target.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
    const late = await dropPoint();
    if (!late) throw refused("The place to drop on is not visible.");
    return late;
  });
}
async function dragBy(stage, handle, by) {
  const grip = await aim(stage, handle, "press");
  await carry(stage, handle, grip, async () => ({ x: grip.x + by.x, y: grip.y + by.y }));
}
async function carry(stage, handle, grip, destination) {
  const { tabs } = stage;
  const start = await onPage(handle, grip);
  const drawn = () => tabs.inFrames(() => specgateAgent.nextFrame(), void 0);
  await moveTo(stage, start);
  await tabs.page.mouse.down();
  try {
    await tabs.settle();
    await moveTo(stage, { x: start.x + 8, y: start.y + 8 }, 2);
    await drawn();
    const { x: x2, y } = await destination();
    const end = { x: x2 + start.x - grip.x, y: y + start.y - grip.y };
    await moveTo(stage, end, DRAG_STEPS);
    await drawn();
    await moveTo(stage, end);
    await drawn();
  } finally {
    await tabs.page.mouse.up();
  }
}

// src/drivers/browser/actions/calendar.ts
var MAX_TURNS = 600;
var MAX_MONTHS_BEFORE_TYPING = 12;
async function pickFromCalendar(stage, field, control, date) {
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || new Date(date).getUTCDate() !== Number(date.slice(8))) {
    throw unsupported(`"${date}" is not a date. Write it as YYYY-MM-DD.`);
  }
  const { tabs } = stage;
  const inline = await field.evaluate(
    (element, day) => specgateAgent.calendarMove(element, day, false).move !== "none",
    date
  );
  const isSegmented = control.type === "segments";
  if (!inline && !control.expanded) {
    const button = isSegmented ? await related(field, (element) => specgateAgent.calendarButton(element)) : field;
    if (!button) return false;
    await click(stage, button);
    await tabs.settle();
  }
  try {
    return await turnAndPick(stage, field, date, !inline, isSegmented ? MAX_MONTHS_BEFORE_TYPING : Infinity);
  } finally {
    const lingers = !inline && await field.evaluate((element) => specgateAgent.isCalendarLeftOpen(element)).catch(unlessLost);
    if (lingers) await tabs.page.keyboard.press("Escape");
    await tabs.settle();
  }
}
async function turnAndPick(stage, field, date, opened, maxMonths) {
  const seen = /* @__PURE__ */ new Set();
  const current = await field.evaluateHandle((element) => specgateAgent.follow(element));
  while (seen.size < MAX_TURNS) {
    const next = await field.evaluateHandle(
      (element, [now, day, popup]) => specgateAgent.calendarMove(now() ?? element, day, popup),
      [current, date, opened]
    );
    const { move, monthsAway } = await next.evaluate(({ move: move2, monthsAway: monthsAway2 }) => ({ move: move2, monthsAway: monthsAway2 }));
    if (move === "none" || Math.abs(monthsAway ?? 0) > maxMonths) return false;
    if (move === "disabled") throw refused(`The day ${date} is disabled in the calendar.`);
    if (monthsAway === void 0 || seen.has(monthsAway)) break;
    seen.add(monthsAway);
    await click(stage, await next.getProperty("element"));
    await stage.tabs.settle();
    if (move === "pick") return true;
  }
  throw refused(`The calendar cannot be turned to the month of ${date}.`);
}

// src/drivers/browser/actions/choices.ts
import { setTimeout as sleep6 } from "node:timers/promises";

// src/drivers/browser/actions/scroll.ts
var MAX_LOADS = 20;
async function scroll(stage, target) {
  const { tabs } = stage;
  const scrollToEnd = (end) => tabs.inFrames((given) => specgateAgent.scrollToEnd(given), end);
  const length = async () => String(await tabs.inFrames(() => specgateAgent.scrollLength(), void 0));
  if (target === "top" || target === "bottom") return void await scrollToEnd(target);
  if (await scrollToText(stage, target)) return;
  const restore = await tabs.page.evaluateHandle(() => specgateAgent.saveScrollPositions());
  for (let loads = 0; loads < MAX_LOADS; loads++) {
    const before = await length();
    await scrollToEnd("bottom");
    await tabs.settle();
    if (await scrollToText(stage, target)) return;
    if (await length() === before) break;
  }
  await restore.evaluate((putBack) => putBack());
  await tabs.settle();
  throw refused(`Scrolling does not bring "${target}" into view.`);
}
async function scrollToText({ tabs, policy }, text) {
  const results = await tabs.inFrames(({ text: text2, timeout }) => specgateAgent.scrollToText(text2, timeout), {
    text,
    timeout: policy.timeout
  });
  if (!results.includes("found") && results.includes("timeout")) throw searchTimedOut(text);
  return results.includes("found");
}
var searchTimedOut = (text) => unsupported(`The list is too long to scroll through for "${text}" within browser.timeoutSeconds. Filter it first.`);

// src/drivers/browser/actions/choices.ts
var MAX_LISTED = 30;
var POLL_MS = 100;
var NO_RESULTS = /^(?:no (?:results?|options?|match|data)|nothing found)|not found/;
async function selectNative(stage, select, value) {
  const option = optionOf(await waitForOption(stage, select, value), value);
  await option.evaluate((element) => specgateAgent.selectOption(element));
}
async function selectCustom(stage, trigger, control, value) {
  const { tabs } = stage;
  const opens = control.type !== "list" && !control.expanded;
  if (opens) {
    await click(stage, trigger);
    await tabs.settle();
  }
  let list;
  try {
    const lookup2 = await findOption(stage, trigger, value);
    list = await related(trigger, (element) => specgateAgent.openListOf(element));
    await click(stage, optionOf(lookup2, value));
    await tabs.settle();
  } finally {
    if (opens && list) await leavePopup(stage, list, trigger).catch(unlessLost);
  }
}
async function findOption(stage, trigger, value) {
  const drawn = await lookUp(trigger, value);
  if (drawn.exact) return drawn;
  const virtualList = () => related(trigger, (element) => specgateAgent.virtualListOf(element));
  const isPartial = await virtualList() !== void 0;
  if (drawn.option && !isPartial) return drawn;
  const search = await related(trigger, () => specgateAgent.findAll(document, "input:focus:read-write")[0]);
  if (search) {
    await replaceText(stage, search, value);
    const found2 = isPartial ? await lookUp(trigger, value) : await waitForOption(stage, trigger, value);
    if (found2.exact || found2.option && !isPartial) return found2;
    await replaceText(stage, search, "");
    if (!isPartial) return { choices: drawn.choices };
  }
  const list = await virtualList();
  const result = await list?.evaluate(
    (element, { text, timeout }) => specgateAgent.scrollToText(text, timeout, [element]),
    { text: value, timeout: stage.policy.timeout }
  );
  if (result === "timeout") throw searchTimedOut(value);
  if (result) await stage.tabs.settle();
  const found = await lookUp(trigger, value);
  if (found.option) return found;
  if (search) await replaceText(stage, search, value);
  return { ...await waitForOption(stage, trigger, value), choices: found.choices };
}
async function replaceText({ tabs }, search, text) {
  await search.evaluate((element) => specgateAgent.selectAll(element));
  await (text ? tabs.page.keyboard.insertText(text) : tabs.page.keyboard.press("Delete"));
  await tabs.settle();
}
async function waitForOption({ policy }, control, value) {
  const deadline = performance.now() + policy.settings.expectSeconds * 1e3;
  let found = await lookUp(control, value);
  while (!found.option && performance.now() < deadline) {
    await sleep6(POLL_MS);
    if (!await control.evaluate((element) => element.isConnected)) throw gone();
    found = await lookUp(control, value);
  }
  return found;
}
async function lookUp(control, value) {
  const options = await control.evaluateHandle((element) => specgateAgent.optionsOf(element));
  const choices = fromJson(await options.evaluate((all) => specgateAgent.toJson(all.map(specgateAgent.choiceOf))));
  const { index, exact } = matchOf(choices, value);
  if (index < 0) return { choices };
  const option = await options.getProperty(String(index));
  return { choices, option, exact, disabled: choices[index]?.disabled };
}
function optionOf({ choices, option, disabled }, value) {
  if (disabled) throw refused(`The option "${value}" is disabled.`);
  if (option) return option;
  if (choices.length === 0) throw refused("The control shows no options.");
  const listed = choices.slice(0, MAX_LISTED).map(({ text }) => `"${text}"`);
  const more = choices.length > MAX_LISTED ? `, and ${choices.length - MAX_LISTED} more` : "";
  throw refused(`There is no option "${value}". The options are ${listed.join(", ")}${more}.`);
}
function matchOf(choices, value) {
  const wanted = fold(value);
  const texts = choices.map(({ text }) => fold(text));
  const index = texts.includes(wanted) ? texts.indexOf(wanted) : choices.findIndex((choice) => choice.value === value);
  if (index >= 0) return { index, exact: true };
  const words = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  const [only, other] = texts.filter((text) => words(text).includes(words(wanted)) && !NO_RESULTS.test(text));
  return { index: only === void 0 || other !== void 0 ? -1 : texts.indexOf(only), exact: false };
}

// src/drivers/browser/actions/slider.ts
var MAX_PRESSES = 1e3;
async function slide(stage, slider, text) {
  const value = Number(/-?\d*\.?\d+/.exec(text.replaceAll(",", ""))?.[0]);
  if (Number.isNaN(value)) throw unsupported(`A slider takes a number, not "${text}".`);
  const thumb = await related(slider, (element, to) => specgateAgent.thumbOf(element, to), value);
  if (!thumb) throw gone();
  const { now, min, max: max2 } = await thumb.evaluate((element) => specgateAgent.scaleOf(element));
  if (Number.isNaN(now)) throw unsupported("The control is not a slider, or does not tell its value.");
  if (value < min || value > max2) throw refused(`The slider goes from ${min} to ${max2}.`);
  if (await thumb.evaluate((element) => element instanceof HTMLInputElement)) {
    await thumb.evaluate((element, to) => specgateAgent.setValue(element, to), String(value));
  } else if (now !== value && !await slideByKeys(stage, thumb, now, value)) {
    await dragBy(stage, thumb, await thumb.evaluate((element, to) => specgateAgent.travelTo(element, to), value));
  }
}
async function slideByKeys({ tabs }, thumb, start, value) {
  const current = await thumb.evaluateHandle((element) => specgateAgent.follow(element));
  const focusAndRead = () => current.evaluate(async (find) => {
    await specgateAgent.nextFrame();
    const element = find();
    element?.focus();
    return element && specgateAgent.scaleOf(element);
  });
  let now = start;
  const press2 = async (up, down) => {
    const before = now;
    await tabs.page.keyboard.press(value > now ? up : down);
    const scale = await focusAndRead();
    if (!scale) throw gone();
    now = scale.now;
    return Math.abs(now - before);
  };
  await focusAndRead();
  const step = await press2("ArrowUp", "ArrowDown");
  if (step === 0) return false;
  let leap = step * 10;
  for (let presses = 0; Math.abs(value - now) > step / 2; presses++) {
    const far = leap > 0 && Math.abs(value - now) >= leap;
    const moved = await (far ? press2("PageUp", "PageDown") : press2("ArrowUp", "ArrowDown"));
    if (far) leap = moved;
    else if (moved === 0 || presses > MAX_PRESSES) throw refused(`The slider stops at ${now}.`);
  }
  return true;
}

// src/drivers/browser/actions/typing.ts
async function write(stage, field, control, value, byKeys) {
  const { tabs, policy, passwords } = stage;
  const { type, masked } = control;
  const secret = policy.holdsSecret(value);
  if (secret && policy.isOutside((await field.ownerFrame())?.url() ?? "")) {
    throw unsupported("A secret cannot be typed into a frame from outside the allowed origins.");
  }
  if (type === "password" && value) passwords.add(value);
  if (await writeInParts(stage, field, value)) return;
  const { keyboard } = tabs.page;
  await field.evaluate((element) => specgateAgent.selectAll(element));
  if (type === "editable") await keyboard.press("ControlOrMeta+a");
  if (value === "") return keyboard.press("Delete");
  if (secret || type === "password") return keyboard.insertText(value);
  const needsKeys = masked || type === "number" && Number.isNaN(Number(value));
  return byKeys || needsKeys ? typeKeys(stage, field, value) : keyboard.insertText(value);
}
async function writeInParts({ tabs }, field, value) {
  const parts = await field.evaluateHandle((element, text) => specgateAgent.splitValue(element, text), value);
  const texts = fromJson(await parts.evaluate((all) => specgateAgent.toJson(all.map(([, text]) => text))));
  for (const [index, text] of texts.entries()) {
    await parts.evaluate(async (all, at) => {
      for (const [part] of all.slice(at, at + 1)) specgateAgent.selectAll(part);
      await specgateAgent.nextFrame();
    }, index);
    await (text ? tabs.page.keyboard.type(text) : tabs.page.keyboard.press("Delete"));
  }
  return texts.length > 0;
}
async function typeKeys({ tabs }, field, value) {
  const current = await field.evaluateHandle((element) => specgateAgent.follow(element));
  let last = field;
  for (const [index, key] of [...value].entries()) {
    if (index > 0 && !await last.evaluate((element) => element.isConnected)) {
      const successor = (await current.evaluateHandle((find) => find())).asElement();
      if (!successor) throw gone();
      last = successor;
      await last.evaluate((element) => specgateAgent.focus(element));
      await tabs.page.keyboard.press("End");
      tabs.log.add("notice", "The field lost the focus while it was typed in");
    }
    await tabs.page.keyboard.type(key);
  }
}

// src/drivers/browser/actions/fields.ts
var FORMATS = {
  date: "YYYY-MM-DD",
  time: "HH:MM",
  "datetime-local": "YYYY-MM-DDTHH:MM",
  month: "YYYY-MM",
  week: "YYYY-Www",
  color: "#rrggbb"
};
var TEXTUAL = /* @__PURE__ */ new Set([
  "text",
  "search",
  "email",
  "url",
  "tel",
  "password",
  "number",
  "textarea",
  "editable",
  "segments"
]);
var DATE = /^\d{4}-\d\d-\d\d$/;
async function enter(stage, handle, how, given) {
  let value = given;
  const { field, control } = await usableField(stage, handle);
  const { type } = control;
  if (type === "select") return selectNative(stage, field, value);
  if (type === "range" || type === "slider" || how === "slide") return slide(stage, field, value);
  const format2 = FORMATS[type];
  const textual = TEXTUAL.has(type);
  if (!format2 && (how === "pickDate" || !textual && type !== "list" && DATE.test(value) && how !== "select")) {
    if (await pickFromCalendar(stage, field, control, value)) return;
    if (!textual) throw refused("The control is no date field, and opens no calendar.");
    value = await field.evaluate((element, date) => specgateAgent.dateAsTyped(element, date), value);
  } else if (!format2 && (how === "select" || type === "popup" || type === "list")) {
    return selectCustom(stage, field, control, value);
  }
  if (!format2 && !textual) throw unsupported(`The control is not a field that takes text. Try ${verbFor(type)}.`);
  if (control.readOnly) throw refused("The field is read-only.");
  if (!format2) return write(stage, field, control, value, how === "type");
  const taken = await field.evaluate((input, text) => specgateAgent.setValue(input, text), nativeValue(type, value));
  if (!taken) throw refused(`The field does not take "${value}". It needs a valid ${format2}.`);
}
function verbFor(type) {
  if (type === "file") return "upload";
  return type === "checkbox" || type === "radio" ? "check" : "click";
}
async function usableField(stage, handle) {
  const field = await related(handle, (element) => specgateAgent.fieldOf(element)) ?? handle;
  const [control, found] = await Promise.all([
    field.evaluate((element) => specgateAgent.toJson(specgateAgent.describe(element))).then(fromJson),
    reach(stage, field, "press")
  ]);
  if ("obstacle" in found && (found.obstacle !== "covered" || found.overlay)) throw errorOf(found);
  return { field, control };
}
function nativeValue(type, value) {
  const date = /\d{4}-\d\d-\d\d/.exec(value)?.[0];
  const [, hours, rest = ":00", half] = /(\d\d?)(?=:|\s*[ap]m)((?::\d\d){1,2})?\s*([ap]m)?/i.exec(value.replace(date ?? "", "")) ?? [];
  const hour = half ? Number(hours) % 12 + (/p/i.test(half) ? 12 : 0) : hours;
  const time = hour === void 0 ? void 0 : `${String(hour).padStart(2, "0")}${rest}`;
  const fitted = {
    date,
    time,
    month: date?.slice(0, 7),
    "datetime-local": date && `${date}T${time ?? "12:00"}`
  };
  return fitted[type] ?? value;
}
async function setChecked(stage, handle, wanted) {
  const checked = await handle.evaluate((element) => specgateAgent.isChecked(element));
  if (checked === wanted) return;
  if (!wanted && await handle.evaluate((element) => element.matches("[type=radio], [role=radio]"))) {
    throw refused("A radio button is unchecked by checking another.");
  }
  await click(stage, handle);
}
async function upload(stage, handle, name) {
  let input = await related(handle, (element) => specgateAgent.fileInputOf(element));
  if (!input) {
    await related(handle, () => specgateAgent.takeChooser());
    await click(stage, handle);
    await stage.tabs.settle();
    input = await related(handle, (element) => specgateAgent.takeChooser() ?? specgateAgent.fileInputNear(element));
  }
  if (await input?.evaluate((element) => element.matches(":disabled"))) throw errorOf({ obstacle: "disabled" });
  const fileName = name.replace(/.*[\\/]/, "") || "sample.txt";
  const taken = await (input ?? handle).evaluate((element, file) => specgateAgent.giveFile(element, file), fileName);
  if (!taken) throw refused("The control opens no file chooser, and takes no dropped file.");
}

// src/drivers/browser/actions/keys.ts
async function press({ tabs }, handle, keys) {
  await handle?.evaluate((element) => specgateAgent.focus(element));
  await tabs.page.keyboard.press(chordOf(keys)).catch((error) => {
    if (!firstLine(error).startsWith("Unknown key")) throw error;
    throw unsupported(`"${keys}" is not a key. Use a name such as Enter, Escape, Tab, ArrowDown or Control+a.`);
  });
}

// src/drivers/browser/actions/shortcuts.ts
var DIGITS = /^[\d ()+./-]*\d$/;
var DATE2 = /^\d{4}-\d\d-\d\d$/;
async function tryFastPath({ do: kind, on, value }, stage) {
  const { page } = stage.tabs;
  const isUnticked = (element) => element.matches("input[type=checkbox]:not(:checked)");
  if (on && (kind === "click" || kind === "check" && await withTopElement(page, on, isUnticked))) {
    const found = await withTopElement(page, on, (element) => specgateAgent.aim(element, "press"));
    if (!found || "obstacle" in found) return false;
    await clickAt(stage, found);
    return true;
  }
  if (!on || !value || stage.policy.isOutside(page.url())) return false;
  if (kind === "select" || (kind === "pickDate" || kind === "fill") && DATE2.test(value)) {
    if (await withTopElement(page, on, (element, text) => specgateAgent.setNative(element, text), value)) return true;
  }
  if (kind === "fill") {
    const type = await withTopElement(page, on, (element, text) => specgateAgent.selectTextOf(element, text), value);
    if (!type) return false;
    if (type === "password") stage.passwords.add(value);
    await page.keyboard.insertText(value);
    const mayBeMasked = DIGITS.test(value) && type !== "password" && !stage.policy.holdsSecret(value);
    const hasNoDigit = (element) => element.matches(":focus") && !/\d/.test(element.value);
    if (mayBeMasked && await withTopElement(page, on, hasNoDigit).catch(unlessLost)) await page.keyboard.type(value);
    return true;
  }
  return false;
}

// src/drivers/browser/actions/perform.ts
var KEEPS_MOUSE = /* @__PURE__ */ new Set(["hover", "wait"]);
async function perform(action, stage) {
  if (!await tryFastPath(action, stage)) await act(action, stage);
  if (!KEEPS_MOUSE.has(action.do)) await moveAway(stage);
}
async function act({ do: kind, on, to, value = "" }, stage) {
  const control = async (ref = on) => {
    if (!ref) throw unsupported(`"${kind}" needs a control to act on.`);
    const handle = await elementOf(stage.tabs.page, ref);
    if (!handle) throw gone();
    return handle;
  };
  switch (kind) {
    case "click":
      return click(stage, await control());
    case "doubleClick":
      return click(stage, await control(), { clickCount: 2 });
    case "rightClick":
      return click(stage, await control(), { button: "right" });
    case "hover":
      return hover(stage, await control());
    case "fill":
    case "type":
    case "select":
    case "pickDate":
    case "slide":
      return enter(stage, await control(), kind, value);
    case "check":
    case "uncheck":
      return setChecked(stage, await control(), kind === "check");
    case "drag":
      return drag(stage, await control(), await control(to ?? ""));
    case "press":
      return press(stage, on ? await control() : void 0, value);
    case "upload":
      return upload(stage, await control(), value);
    case "goto":
      return goTo(stage, value);
    case "back":
      return goBack(stage);
    case "reload":
      return reload(stage);
    case "wait":
      return wait(stage, value);
    case "network":
      return setOffline(stage, value === "offline");
    case "resize":
      return resize(stage, value);
    case "scroll":
      return scroll(stage, value);
    case "switchUser":
    case "openEmailLink":
    case "fillEmailCode":
    case "fillTotp":
      throw unsupported(`The tester does "${kind}" by means of other actions.`);
    default:
      return kind;
  }
}

// src/drivers/browser/inpage/agent.ts?script
var agent_default = '"use strict";(()=>{var r=(()=>{var se=Object.defineProperty,ue=Object.getOwnPropertyDescriptor,pn=Object.getOwnPropertyNames,D=Object.prototype.hasOwnProperty,hn=(h,O)=>{for(var g in O)se(h,g,{get:O[g],enumerable:!0})},le=(h,O,g,z)=>{if(O&&typeof O=="object"||typeof O=="function")for(let Z of pn(O))!D.call(h,Z)&&Z!==g&&se(h,Z,{get:()=>O[Z],enumerable:!(z=ue(O,Z))||z.enumerable});return h},On=h=>le(se({},"__esModule",{value:!0}),h),mt={};hn(mt,{keyOf:()=>de,viewport:()=>M});var Ae=[...[EventTarget,Node,Element,HTMLElement,HTMLFormElement,Document].map(({prototype:h})=>h),...[Array,String,Map,Set,WeakMap,WeakSet].map(({prototype:h})=>h),Array,JSON,Number,Object,Reflect],{RegExp:ot}=globalThis,ie=Object.create(null,Object.getOwnPropertyDescriptors(RegExp.prototype)),{get:v}=Reflect,M={};for(const h of["innerWidth","innerHeight","scrollX","scrollY"]){const O=Object.getOwnPropertyDescriptor(window,h)?.get??(()=>Reflect.get(window,h));Object.defineProperty(M,h,{get:O.bind(window)})}function de(h){const O=Symbol.for(`specgate.${h}`);if(O in Object.prototype)return O;const g=Ae.filter(Re=>Object.hasOwn(Re,h)),z=h in ie;if(g.length===0&&!z||["constructor","length","prototype"].includes(h))return h;const Z={get(){return z&&this instanceof ot?v(ie,h,this):this[h]}};if(!Reflect.defineProperty(Object.prototype,O,Z))return h;for(const Re of g)Reflect.defineProperty(Re,O,{...Object.getOwnPropertyDescriptor(Re,h),enumerable:!1});return O}return On(mt)})();{const{Object:se,WeakMap:ue,ShadowRoot:pn,getComputedStyle:D,Text:hn,HTMLElement:le,NodeList:On,HTMLFormElement:mt,Element:Ae,Proxy:ot,Reflect:ie,Math:v,Number:M,String:de,Set:h,Map:O,performance:g,Promise:z,WeakSet:Z,JSON:Re,RegExp:rt,MutationObserver:Ri,URL:ye,HTMLInputElement:ke,HTMLAnchorElement:Ii,CSSStyleSheet:Pi,Boolean:Ve,MouseEvent:Di,dispatchEvent:Bi,PopStateEvent:Fi,scheduler:Hi,DOMRect:Wi,SVGGeometryElement:ji,DOMPoint:Ui,Intl:Yo,Array:Vi,NodeFilter:Xi,HTMLImageElement:Gi,HTMLLabelElement:Yi,HTMLTextAreaElement:zo,HTMLSelectElement:Ko,Event:qo,DataTransfer:zi,DragEvent:Ki,File:qi,HTMLOptionElement:Ji}=globalThis,Jo=r.keyOf("defineProperty"),P=r.keyOf("replace"),Ie=r.keyOf("toLowerCase"),Qi=r.keyOf("normalize"),St=r.keyOf("trim"),y=r.keyOf("length"),W=r.keyOf("slice"),L=r.keyOf("get"),Zi=r.keyOf("shadowRoot"),vn=r.keyOf("parentNode"),ea=r.keyOf("host"),pe=r.keyOf("parentElement"),ta=r.keyOf("assignedSlot"),Et=r.keyOf("push"),_n=r.keyOf("elementFromPoint"),st=r.keyOf("getRootNode"),Te=r.keyOf("left"),K=r.keyOf("top"),he=r.keyOf("width"),ee=r.keyOf("height"),Pe=r.keyOf("split"),A=r.keyOf("getAttribute"),p=r.keyOf("filter"),$=r.keyOf("map"),na=r.keyOf("getElementById"),d=r.keyOf("test"),At=r.keyOf("position"),X=r.keyOf("getBoundingClientRect"),it=r.keyOf("innerWidth"),ae=r.keyOf("viewport"),at=r.keyOf("innerHeight"),N=r.keyOf("some"),oa=r.keyOf("childNodes"),ra=r.keyOf("data"),te=r.keyOf("flatMap"),sa=r.keyOf("concat"),xe=r.keyOf("querySelectorAll"),k=r.keyOf("matches"),De=r.keyOf("checkVisibility"),ia=r.keyOf("innerText"),ce=r.keyOf("textContent"),Qo=r.keyOf("labels"),B=r.keyOf("closest"),aa=r.keyOf("unshift"),Zo=r.keyOf("indexOf"),Tt=r.keyOf("children"),Oe=r.keyOf("isConnected"),gn=r.keyOf("reduce"),er=r.keyOf("tagName"),tr=r.keyOf("apply"),w=r.keyOf("now"),nr=r.keyOf("toString"),or=r.keyOf("construct"),b=r.keyOf("prototype"),$n=r.keyOf("imul"),ca=r.keyOf("getItem"),fa=r.keyOf("setItem"),j=r.keyOf("key"),ct=r.keyOf("isEndless"),S=r.keyOf("inputs"),Le=r.keyOf("inBackground"),q=r.keyOf("has"),oe=r.keyOf("add"),fe=r.keyOf("delete"),xt=r.keyOf("stir"),Lt=r.keyOf("behaviourOf"),T=r.keyOf("set"),Xe=r.keyOf("learn"),ve=r.keyOf("clear"),U=r.keyOf("max"),rr=r.keyOf("startedAt"),ua=r.keyOf("duration"),bn=r.keyOf("isRequest"),sr=r.keyOf("byUser"),ir=r.keyOf("grace"),ar=r.keyOf("charCodeAt"),Nt=r.keyOf("finally"),V=r.keyOf("start"),G=r.keyOf("join"),_e=r.keyOf("addEventListener"),la=r.keyOf("call"),wn=r.keyOf("bind"),Be=r.keyOf("min"),mn=r.keyOf("ignore"),da=r.keyOf("setTimeout"),Ne=r.keyOf("delay"),ft=r.keyOf("source"),Ct=r.keyOf("end"),ya=r.keyOf("stackTraceLimit"),ka=r.keyOf("stack"),cr=r.keyOf("handle"),Sn=r.keyOf("repeats"),pa=r.keyOf("run"),Mt=r.keyOf("sort"),Rt=r.keyOf("due"),ha=r.keyOf("ceil"),En=r.keyOf("POSITIVE_INFINITY"),Oa=r.keyOf("NEGATIVE_INFINITY"),An=r.keyOf("keepalive"),Ge=r.keyOf("body"),Ye=r.keyOf("size"),It=r.keyOf("composedPath"),I=r.keyOf("type"),Fe=r.keyOf("value"),ut=r.keyOf("match"),Tn=r.keyOf("values"),Y=r.keyOf("includes"),Ce=r.keyOf("querySelector"),va=r.keyOf("debug"),fr=r.keyOf("stringify"),ur=r.keyOf("text"),_a=r.keyOf("since"),ga=r.keyOf("forEach"),$a=r.keyOf("overflow"),lr=r.keyOf("parseFloat"),ba=r.keyOf("observe"),Pt=r.keyOf("documentElement"),ze=r.keyOf("react"),xn=r.keyOf("isTrusted"),Dt=r.keyOf("readyState"),ge=r.keyOf("target"),dr=r.keyOf("attributeName"),yr=r.keyOf("oldValue"),wa=r.keyOf("addedNodes"),ma=r.keyOf("port"),$e=r.keyOf("href"),Ke=r.keyOf("baseURI"),Sa=r.keyOf("currentTarget"),Ea=r.keyOf("installing"),Aa=r.keyOf("active"),Ta=r.keyOf("state"),xa=r.keyOf("formData"),Ln=r.keyOf("scrollIntoView"),La=r.keyOf("animate"),x=r.keyOf("find"),lt=r.keyOf("contains"),Na=r.keyOf("ariaLabel"),Ca=r.keyOf("cancel"),kr=r.keyOf("removeEventListener"),Nn=r.keyOf("canParse"),pr=r.keyOf("name"),hr=r.keyOf("validationMessage"),Or=r.keyOf("preventDefault"),vr=r.keyOf("protocol"),Bt=r.keyOf("origin"),Ma=r.keyOf("hasAttribute"),Ra=r.keyOf("defaultPrevented"),Ia=r.keyOf("escape"),Pa=r.keyOf("clipboardData"),Da=r.keyOf("activeElement"),Ba=r.keyOf("selectionStart"),Fa=r.keyOf("selectionEnd"),Ha=r.keyOf("getData"),Wa=r.keyOf("types"),ja=r.keyOf("getType"),Ua=r.keyOf("replaceSync"),_r=r.keyOf("adoptedStyleSheets"),Va=r.keyOf("reverse"),Xa=r.keyOf("setAttribute"),Ga=r.keyOf("setProperty"),gr=r.keyOf("style"),$r=r.keyOf("firstElementChild"),br=r.keyOf("localName"),wr=r.keyOf("right"),Cn=r.keyOf("bottom"),Ft=r.keyOf("element"),be=r.keyOf("x"),we=r.keyOf("y"),Ya=r.keyOf("detail"),za=r.keyOf("stopImmediatePropagation"),Mn=r.keyOf("startsWith"),Ka=r.keyOf("constructor"),Ht=r.keyOf("dispatchEvent"),Rn=r.keyOf("focus"),qa=r.keyOf("hostname"),Wt=r.keyOf("pathname"),Ja=r.keyOf("startBody"),Qa=r.keyOf("streamsAnswer"),jt=r.keyOf("method"),dt=r.keyOf("url"),mr=r.keyOf("status"),Za=r.keyOf("at"),Sr=r.keyOf("took"),ec=r.keyOf("carriedOver"),tc=r.keyOf("failed"),nc=r.keyOf("toUpperCase"),Er=r.keyOf("search"),oc=r.keyOf("hash"),rc=r.keyOf("router"),sc=r.keyOf("next"),ic=r.keyOf("onpopstate"),ac=r.keyOf("pushState"),Ar=r.keyOf("effect"),cc=r.keyOf("iterations"),fc=r.keyOf("getTiming"),Tr=r.keyOf("getAnimations"),uc=r.keyOf("forget"),lc=r.keyOf("loadHistory"),In=r.keyOf("idle"),Pn=r.keyOf("race"),xr=r.keyOf("nextStir"),Ut=r.keyOf("pulse"),Dn=r.keyOf("expire"),dc=r.keyOf("reacted"),Bn=r.keyOf("unanswered"),yc=r.keyOf("takeLessons"),kc=r.keyOf("checked"),pc=r.keyOf("getEntriesByType"),hc=r.keyOf("domContentLoadedEventStart"),Fn=r.keyOf("hidden"),Oc=r.keyOf("postTask"),vc=r.keyOf("playState"),_c=r.keyOf("playbackRate"),Lr=r.keyOf("timeline"),gc=r.keyOf("activeDuration"),$c=r.keyOf("getComputedTiming"),bc=r.keyOf("finish"),Hn=r.keyOf("cursor"),wc=r.keyOf("borderBottomWidth"),Nr=r.keyOf("opacity"),yt=r.keyOf("findLast"),mc=r.keyOf("visibility"),Sc=r.keyOf("clientWidth"),me=r.keyOf("clientHeight"),Cr=r.keyOf("findIndex"),Wn=r.keyOf("every"),Ec=r.keyOf("flat"),Mr=r.keyOf("fill"),Ac=r.keyOf("getPointAtLength"),Tc=r.keyOf("getTotalLength"),xc=r.keyOf("matrixTransform"),Lc=r.keyOf("getScreenCTM"),Nc=r.keyOf("getClientRects"),Vt=r.keyOf("abs"),Cc=r.keyOf("sign"),qe=r.keyOf("exec"),Mc=r.keyOf("lang"),jn=r.keyOf("language"),Rc=r.keyOf("format"),Rr=r.keyOf("DateTimeFormat"),Ir=r.keyOf("from"),Ic=r.keyOf("placeholder"),Pc=r.keyOf("formatToParts"),Un=r.keyOf("index"),Dc=r.keyOf("days"),Xt=r.keyOf("box"),Pr=r.keyOf("classList"),Dr=r.keyOf("childElementCount"),Bc=r.keyOf("createTreeWalker"),Fc=r.keyOf("SHOW_TEXT"),Hc=r.keyOf("nextNode"),Wc=r.keyOf("currentNode"),Br=r.keyOf("splice"),jc=r.keyOf("shift"),kt=r.keyOf("maxLength"),Uc=r.keyOf("matchAll"),Vc=r.keyOf("baseVal"),Vn=r.keyOf("control"),Fr=r.keyOf("readOnly"),Xc=r.keyOf("masked"),Hr=r.keyOf("options"),Wr=r.keyOf("label"),Gc=r.keyOf("select"),Yc=r.keyOf("selectAllChildren"),zc=r.keyOf("getSelection"),Kc=r.keyOf("isContentEditable"),qc=r.keyOf("valueAsNumber"),Jc=r.keyOf("NaN"),jr=r.keyOf("assign"),Ur=r.keyOf("createElement"),Qc=r.keyOf("items"),Zc=r.keyOf("files"),ef=r.keyOf("hasOwn"),tf=r.keyOf("getContext"),nf=r.keyOf("fillRect"),of=r.keyOf("toDataURL"),rf=r.keyOf("scrollingElement"),He=r.keyOf("scrollHeight"),Vr=r.keyOf("overflowY"),sf=r.keyOf("hasChildNodes"),We=r.keyOf("scrollTop"),af=r.keyOf("endsWith"),cf=r.keyOf("scrollTo"),ff=r.keyOf("clock"),uf=r.keyOf("openedAt"),lf=r.keyOf("seed"),df=r.keyOf("getTime"),yf=r.keyOf("entries");(()=>{var kf=se[Jo],Xn=(e,t)=>{for(var n in t)kf(e,n,{get:t[n],enumerable:!0})};function Gt(e){return Gn(e[Qi]("NFKC")[Ie]()[P](/[\u2018\u2019]/g,"\'")[P](/[\u201C\u201D]/g,\'"\')[P](/[\u2010-\u2015\u2212]/g,"-"))}function Gn(e){return e[P](/\\s+/g," ")[St]()}function pf(e,t){return e[y]<=t?e:`${e[W](0,t-1)[P](/[\\ud800-\\udbff]$/,"")}\\u2026`}function hf(e){return e[P](/[.*+?^${}()|[\\]\\\\]/g,"\\\\$&")}var Xr=new ue,Yt=e=>Xr[L](e)??e[Zi]??void 0;function Gr(e){const t=e[vn];return t instanceof pn?t[ea]:e[pe]}var Yr=e=>e[ta]??Gr(e);function F(e){const t=[];for(let n=e;n;n=Yr(n))t[Et](n);return t}var J=(e,t)=>pt(e,n=>n===t)!==void 0;function pt(e,t){for(let n=e;n;n=Yr(n))if(t(n))return n}function Yn(e,t){let n=document[_n](e,t);for(;n;){const o=Yt(n)?.[_n](e,t);if(!o||o===n||o[st]()!==Yt(n))break;n=o}return n}function zr({[Te]:e,[K]:t,[he]:n,[ee]:o}){return Yn(e+n/2,t+o/2)}function zn(e,t){const n=e[st]();return(e[A](t)?.[Pe](/\\s+/)??[])[$](s=>n[na](s))[p](s=>s!==null)}var Kn=e=>/fixed|absolute/[d](D(e)[At]);function Of(e){const{[he]:t,[ee]:n}=e[X]();return t>=r[ae][it]*.95&&n>=r[ae][at]*.95}var Je=e=>e[A]("class")??"",qn=e=>[...e[oa]][N](t=>t instanceof hn&&t[ra][St]()!=="");function E(e,t){const n=Kr(e,"*"),o=[e,...n][p](Yt)[te](s=>E(Yt(s),t));return(t==="*"?n:Kr(e,t))[sa](o)}function Kr(e,t){const n=e[xe](t),o=[];for(let s=0,i=n[y];s<i;s++)o[s]=n[s];return o}function qr(e,t){return e[k](t)?e:E(e,t)[0]}function R(e){if(!e[De]({checkVisibilityCSS:!0}))return!1;const{[he]:t,[ee]:n}=e[X]();return t>1||n>1}function H(e){return Gn((e instanceof le?e[ia]:e[ce])??"")}function Jr(e){const{[Qo]:t}=e;return t instanceof On&&!(e instanceof mt)?[...t]:[]}function zt(e){return e[k](":disabled, [aria-disabled=true], [data-disabled]:not([data-disabled=false])")||e[B]("button:disabled, [aria-disabled=true]")!==null}function vf(e){const t=e[st](),n=[];for(let o=e;o?.[vn];o=o[pe])n[aa]([...o[vn][Tt]][Zo](o));return()=>{if(e[Oe])return e;const o=n[gn]((s,i)=>s?.[Tt][i],t);return o instanceof Ae&&o[er]===e[er]?o:void 0}}function _(e,t,n){const o=e[t];typeof o=="function"&&(e[t]=new ot(o,{apply:(s,i,a)=>n(()=>ie[tr](s,i,a),a,i)}))}var ht=Date,Qr=Date[w],Zr=0;function Jn(e){if(e===0||(Zr+=e,ht[w]!==Qr))return;const t=()=>Qr()+Zr;ht.now=t;const n=new ot(ht,{apply:()=>new ht(t())[nr](),construct:(o,s,i)=>ie[or](o,s[y]>0?s:[t()],i)});ht[b].constructor=n,globalThis.Date=n}var Qn="specgate-loads";function _f(e){let t;v.random=()=>{t=(t??e+v[$n](gf(),2654435769))+1831565813|0;let n=v[$n](t^t>>>15,t|1);return n^=n+v[$n](n^n>>>7,n|61),((n^n>>>14)>>>0)/2**32}}function gf(){try{const e=M(sessionStorage[ca](Qn));return sessionStorage[fa](Qn,de(e+1)),e}catch{return 0}}var $f=1e4,bf=class{pulse=0;inputs=0;reacted=!1;inBackground=!1;#e=new h;#t=new h;#o=new O;#n=new O;#r=()=>{};get idle(){return![...this.#e][N](e=>this.#s(e))}get unanswered(){return[...this.#e][N](({[j]:e})=>!this[ct](e))}start(e,t={}){const n={key:e,startedAt:g[w](),byUser:this[S]>0,...t};return!this[Le]&&!this.#t[q](e)&&this.#e[oe](n),()=>{this.#e[fe](n)&&!this[ct](e)&&this[xt]()}}stir(){this.pulse++,this.#r()}react(){this[Le]||(this.reacted=!0)}nextStir(){return new z(e=>{this.#r=e})}behaviourOf(e){return this.#n[L](Zn(e))??this.#o[L](Zn(e))}isEndless(e){const t=this[Lt](e);return this.#t[q](e)||t==="endless"||t==="poll"}learn(e,t){this[Lt](e)!=="poll"&&this.#n[T](Zn(e),t)}ignore(e){this.#t[oe](e),this[S]===0&&this[Xe](e,"endless")}loadHistory(e){this.#o=new O(e)}takeLessons(){const e=[...this.#n];this.#n[ve]();for(const[t,n]of e)this.#o[T](t,n);return e}expire(e,t=e){for(const n of this.#e)v[U](g[w]()-n[rr],n[ua]??0)<(n[bn]&&n[sr]?t:e)||(this.#e[fe](n),n[bn]?this[Xe](n[j],"endless"):n[ir]===void 0&&this.#t[oe](n[j]))}forget(){this.#e[ve]()}#s({[j]:e,[ir]:t,[bn]:n,[rr]:o,[sr]:s}){if(this[ct](e))return!1;if(t===void 0)return!0;const i=this[Lt](e);if(i==="held"||t===0)return!1;const a=g[w]()-o;return a<t||i==="answers"&&(s||a<$f)?!0:(n&&this[Xe](e,"held"),!1)}},u=new bf;function Zn(e){let t=0;for(let n=0;n<e[y];n++)t=t*31+e[ar](n)|0;return t}function wf(){es(Blob[b],["text","arrayBuffer"]),isSecureContext&&es(SubtleCrypto[b],["digest","importKey","deriveBits","deriveKey"]);for(const e of["readAsText","readAsDataURL","readAsArrayBuffer"])_(FileReader[b],e,(t,n,o)=>{t(),eo(o,["loadend"])});_(IDBFactory[b],"open",e=>eo(e(),["success","error","blocked"])),_(IDBDatabase[b],"transaction",e=>eo(e(),["complete","abort"]))}function es(e,t){for(const n of t)_(e,n,o=>o()[Nt](u[V](n)))}function eo(e,t){const n=u[V](t[G]());for(const o of t)e[_e](o,n,{once:!0});return e}var mf={afterAction:2500,onLoad:1e3},Sf=200,Ef=2e3,{[nr]:Af}=Function[b],ts=e=>Af[la](e),Tf=requestAnimationFrame[wn](window),Kt=new O,xf=()=>Kt[ve]();function Lf(){const e=new O,t=new O;let n;_(window,"requestAnimationFrame",(o,s)=>{const[i]=s;if(typeof i!="function")return o();const a=ts(i),c=g[w](),f=u[V](a),l=n===void 0?0:v[Be](n+Sf,Ef);s[0]=C=>{const re=t[L](a)===C?0:v[Be](g[w]()-c,100);Kt[T](a,(Kt[L](a)??0)+re),t[T](a,C),(Kt[L](a)??0)>mf[u[S]>0?"afterAction":"onLoad"]&&u[mn](a),e[fe](m),f(),n=l;try{i(C+l)}finally{n=void 0}};const m=o();return e[T](m,f),m}),_(window,"cancelAnimationFrame",(o,[s])=>(e[L](s)?.(),e[fe](s),o()))}var to=2e3,Nf=1e4,Cf=16,Mf=250,Rf=5e3,If=/\\.remove(Child)?\\(|\\.hidden\\s*=|\\.display\\s*=|(textContent|innerText|innerHTML)\\s*=\\s*(\'\'|"")|dismiss|^\\(\\)\\s*=>\\s*\\{?\\s*[\\w$.]+\\((null|undefined|void 0|true|false|![01]|\'\'|"")\\);?\\s*\\}?$/i,Pf=/location|navigate|history|fetch|reload/i,Se=window[da][wn](window),no=clearTimeout[wn](window),Qe=new O,Ze=new h,qt=new O,je,ns=0,os=0,oo=()=>g[w]()+ns,rs=()=>os;function ss(){qt[ve](),xf()}var Df=()=>Ze[ve](),is=()=>[...Ze][N](({[Ne]:e})=>e<=Nf);function as(){for(const{[Ne]:e,[ft]:t,[Ct]:n}of Ze)(e>to||e>=500&&t[y]<200&&If[d](t)&&!Pf[d](t))&&n()}function Bf(){_(window,"setTimeout",(e,t)=>typeof t[0]=="function"?cs(t,!1):e()),_(window,"setInterval",(e,t)=>typeof t[0]=="function"?cs(t,!0):e());for(const e of["clearTimeout","clearInterval"])_(window,e,(t,[n])=>Qe[q](M(n))?fs(M(n)):t())}function cs([e,t,...n],o){const s=v[U](0,M(t)|0),i=Se(()=>{});no(i);const c={run:()=>ie[tr](e,window,n),source:ts(e),delay:s,repeats:o,inputs:u[S],due:0,handle:0,end(){}};return Qe[T](i,c),ro(i,c,s),Hf(c)?(je?.[j]&&u[S]===0&&u[mn](je[j]),i):u[Le]||(Ze[oe](c),o)?i:s>to?(u[S]>0&&(c.end=u[V]("slow timer",{grace:0,duration:s})),i):(c.key=`${c[ft][W](0,200)} ${Ff()}`,(qt[L](c[j])??0)+s>to&&u[mn](c[j]),c.end=u[V](c[j]),i)}function Ff(){const{[ya]:e}=Error;Error.stackTraceLimit=16;const{[ka]:t}=new Error;return Error.stackTraceLimit=e,t}function Hf({[ft]:e,[Ne]:t}){return t>=Mf&&je?.[ft]===e&&je[Ne]===t&&je[S]===u[S]}function ro(e,t,n){no(t[cr]),t.due=oo()+n,t.handle=Se(()=>us(e,t),n)}function fs(e){const t=Qe[L](e);t&&(Qe[fe](e),Ze[fe](t),no(t[cr]),t[Ct]())}function us(e,t){t[j]&&qt[T](t[j],(qt[L](t[j])??0)+v[U](t[Ne],Cf)),t[Sn]||(os+=t[Ne]),u.inBackground=t[j]?u[ct](t[j]):!Ze[q](t),t[Sn]?ro(e,t,v[U](t[Ne],4)):fs(e),je=t;try{t[pa]()}catch(n){reportError(n)}je=void 0,queueMicrotask(()=>{u.inBackground=!1})}async function Wf(e,t){const n=s=>{ns+=s,Jn(s)};let o=e;for(let s=0;s<Rf;s++){const[i]=[...Qe][Mt](([,c],[,f])=>c[Rt]-f[Rt]),a=i?v[U](0,v[ha](i[1][Rt]-oo())):M[En];if(!i||a>o)break;n(a),o-=a,us(...i),await t()}n(o);for(const[s,i]of Qe)ro(s,i,v[U](0,i[Rt]-oo()))}var jf=["input","change","click","keydown","submit","beforeunload","pagehide"],Uf=250,Vf=50,Xf=1e3,Gf=5e3,so=new O,Jt=new h,ls="",ds=M[Oa],et,Qt=0;function Yf(){for(const n of jf)addEventListener(n,zf,!0);addEventListener("beforeunload",()=>{et=g[w]()}),_(window,"fetch",(n,[,o])=>o?.[An]||!ys(o?.[Ge])?n():new z(s=>ks(()=>s(n()))));const e=new Z,t=new ue;_(XMLHttpRequest[b],"send",(n,[o],s)=>{if(e[q](s)||!ys(o))return n();t[T](s,ks(n))});for(const n of["open","abort"])_(XMLHttpRequest[b],n,(o,s,i)=>(t[L](i)?.(),s[y]>2&&!s[2]&&e[oe](i),o()))}async function io(e){et!==void 0&&g[w]()-et>Xf&&(et=void 0),Qt++,Jt[Ye]>0&&ps();try{return await e()}finally{Qt--}}function zf(e){ds=g[w]();const[t]=e[It]();if(e[I]!=="input"||!(t instanceof le))return;const n="value"in t?de(t[Fe]):t[ce]??"",[o]=n[ut](/[\\p{L}\\d]{3,}/gu)?.[Mt]((s,i)=>i[y]-s[y])??[];o&&so[T](t,o)}function ys(e){if(so[Ye]===0||!e)return!1;const n=e instanceof FormData||e instanceof URLSearchParams?[...e[Tn]()][G](" "):typeof e=="string"?e:"",o=[...so[Tn]()][N](a=>n[Y](a)||n[Y](encodeURI(a))),s=o&&n!==ls;if(o&&(ls=n),u[Le])return s;const i=g[w]()-ds<Uf||Qt>0&&et===void 0;return s&&!i?!0:(ao(),!1)}function ks(e){const t=()=>{Jt[fe](t)&&hs(e)};return Jt[oe](t),Qt>0?ps():Se(ao,Gf),t}function ps(){const e=hs(()=>u[V]("autosave"));Se(()=>{ao(),e()},Vf)}function ao(){if(et===void 0)for(const e of Jt)e()}function hs(e){const{[Le]:t}=u;u.inBackground=!1;try{return e()}finally{u.inBackground=t}}var Kf=24,qf=4;function Jf(e){const t=e[ce][St]();if(t[y]>Kf||!/(?<!\\d)(?:19|20)\\d\\d(?!\\d)/[d](t))return!1;let n=e[pe];for(let o=0;n&&n!==document[Ge]&&o<qf;o++){if(n[Ce]("[role=grid]"))return!0;n=n[pe]}return!1}var Qf="specgate-report:",Zf="data-specgate-overlay",{[va]:eu}=console;function ne(e,t){eu(Qf+Re[fr]({kind:e,text:t[W](0,5e3)}))}var Zt=["[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], [data-sonner-toast], [data-swipe-direction]","[class*=toast i]:not(html, body), [class*=snackbar i]:not(html, body), [id*=toast i]:not(html, body)"][G](),Os=new rt("^(\\\\p{L}+ing\\\\b.{0,40}|\\u6B63\\u5728.{0,20}|.{1,10}\\u4E2D)(\\\\.{3}|\\u2026)$|^loading$|^please wait","iu"),vs=400,tu=300,nu=40,en=new O,Ue=new O,_s=()=>en[Ye]>0;function ou(){en[ve](),Ue[ve]()}var ru=()=>Ue[ve]();function gs(e){for(const[t,{[ur]:n,[_a]:o}]of Ue)t[Oe]&&co(t)===n||(Ue[fe](t),rs()-o>=tu&&ne("notice",n));for(const t of e){if(!t[Oe])continue;if(t[B](Zt)){$s(t);continue}const n=E(t,Zt);n[ga]($s);const o=n[y]===0&&Ue[Ye]<nu&&co(t);o&&!Ue[q](t)&&Ue[T](t,{text:o,since:rs()})}}function $s(e){const t=co(e);!t||en[L](e)===t||Jf(e)||su(e)||(en[T](e,t),ne("notice",t))}function su(e){const t=e[B](Zt)??e;return!R(t)&&D(t)[$a]==="hidden"||M[lr](D(t)[K])<-5e3}function co(e){if((e[ce]?.[y]??0)>vs*4||!R(e))return"";const t=H(e);return t[y]>vs||Os[d](t)?"":t}var tn=new h,fo=!1,bs=0,ws=0,uo=()=>ws,ms=()=>bs;function iu(){tn[ve](),fo=!1,u.reacted=!1}function au(e){const t=new Ri(uu),n=o=>{t[ba](o,{subtree:!0,childList:!0,characterData:!0,attributeOldValue:!0}),o[_e]("scroll",cu,!0),e(o)};_(Ae[b],"attachShadow",(o,s,i)=>{const a=o();return Xr[T](i,a),n(a),a}),addEventListener("DOMContentLoaded",()=>gs([document[Pt]]));for(const o of["pointerdown","keydown","input"])addEventListener(o,fu,!0);return n}function cu(){u[ze](),u[xt]()}function fu({[I]:e,[xn]:t}){e==="input"&&u[ze](),t&&(e==="pointerdown"&&!fo&&(u.reacted=!1),fo=!0,u.inputs++,ss(),ru())}function uu(e){if(document[Dt]==="loading")return;const t=e[p](({[I]:o,[ge]:s,[dr]:i,[yr]:a})=>o!=="attributes"||s[A](i??"")!==a);if(t[y]===0)return;ws++;const n=new h(t[te](lu));for(const o of n)tn[oe](o);(n[Ye]>0||t[N](({[I]:o})=>o!=="attributes"))&&bs++,u[ze](),gs(n)}function lu(e){return e[I]==="attributes"?du(e)?[e[ge]]:[]:(e[I]==="childList"?[...e[wa]]:[e[ge]])[te](n=>n instanceof Ae?n:Gr(n)??[])}var Ss=/(^|\\s)(hidden|invisible|d-none|opacity-0)(\\s|$)|display:\\s*none|visibility:\\s*hidden|opacity:\\s*0(;|$)/,Es=/(^|[\\s-])(show|shown|visible|open|active)(\\s|$)/;function du({[ge]:e,[dr]:t,[yr]:n}){const o=n??"",s=e[A](t??"");if(t==="hidden")return s===null;if(t!=="class"&&t!=="style")return!1;const i=s??"";return/display:\\s*(?!none)\\w/[d](i)&&!o[Y]("display")||Ss[d](o)&&!Ss[d](i)||!Es[d](o)&&Es[d](i)}var As=250,yu=1e4,nn=new O,lo={},on=new ue,Ot=!1,yo=0,ku=()=>Ot;function pu(){Ot&&ko(lo)}function hu(e){if(!Ot||yo>e)return;const[t,{[S]:n},o]=[uo(),u,u[V]("outcome",{grace:0})],s=()=>yo>e||uo()!==t||u[S]!==n?o():Se(s,20);s()}function Ou(e){on[T](e,u[S])}function vu(){rn("EventSource",n=>{sn(n),u[S]>0&&ko(n)}),_(EventTarget[b],"addEventListener",(n,[o,s],i)=>(s!==po&&o!=="open"&&i instanceof EventSource&&i[_e](o,po),n())),rn("WebSocket",sn),rn("Worker",sn);const e=new Z;rn("SharedWorker",({[ma]:n},[o])=>{ne("shared-worker",new ye(de(o),document[Ke])[$e]),e[oe](n),sn(n)});const t=(n,o,s)=>(s instanceof WebSocket&&u[ze](),u[S]>0&&(!(s instanceof MessagePort)||e[q](s))&&ko(s),n());_(WebSocket[b],"send",t),_(Worker[b],"postMessage",t),_(MessagePort[b],"postMessage",t),_u(),isSecureContext&&gu()}function rn(e,t){const n=ie[L](window,e);if(!n)return;const o=(s,i,a)=>{const c=ie[or](s,i,a);return t(c,i),c};n[b].constructor=new ot(n,{construct:o}),ie[T](window,e,n[b].constructor)}function sn(e){Ot=!0;for(const t of["message","error","close"])e[_e](t,po)}function ko(e){u[Le]||nn[T](e,[...nn[L](e)??[],u[V]("message",{grace:As})])}function po({[Sa]:e}){yo=g[w]();for(const t of[e??lo,lo]){for(const n of nn[L](t)??[])n();nn[fe](t)}}function _u(){for(const e of["getReader","pipeThrough"])_(ReadableStream[b],e,(t,n,o)=>{const s=t();return on[L](o)===u[S]&&on[T](s,u[S]),s});_(ReadableStreamDefaultReader[b],"read",(e,t,n)=>on[L](n)===u[S]?e()[Nt](u[V]("chunk",{grace:0})):e())}function gu(){_(ServiceWorkerContainer[b],"register",async e=>{Ot=!0;const t=u[V]("service worker",{grace:yu}),n=await e()[Nt](t),o=n[Ea];if(o&&!n[Aa]){const s=u[V]("service worker",{grace:As*4});o[_e]("statechange",()=>/activated|redundant/[d](o[Ta])&&s())}return n})}var $u=1500,vt=new ue,ho;function bu(){addEventListener("input",wu,!0),addEventListener("formdata",mu,!0)}function wu({[ge]:e}){const t=e instanceof Ae&&e[B]("form");if(!t||!vt[q](t))return;ho?.();const n=u[V]("form polling"),o=Se(()=>{vt[fe](t),n()},$u);ho=()=>{clearTimeout(o),n()}}function mu({[ge]:e,[xa]:t}){const n=u[Le];if(!e||!(n||u[S]===0))return;const o=[...t][G](),s=vt[q](e)&&vt[L](e)!==o;vt[T](e,o),n&&(s&&u[S]>0&&(u.inBackground=!1),ho?.())}var Ts;function xs(e){e[Ln]({block:"center",inline:"nearest",behavior:"instant"});const t={outline:"3px solid #e5484d",outlineOffset:"-1px"};return Ts=e[La]([t,t],{duration:1e3,iterations:M[En]}),!0}function Su(e){const t=e[Ie](),n=E(document,"*")[p](R),o=n[p](a=>H(a)[Ie]()[Y](t)),i=o[x]((a,c)=>!a[lt](o[c+1]??null))??n[x](a=>a[Na]?.[Ie]()[Y](t));i&&xs(i[B]("tr, [role=row]")??i)}function Eu(){Ts?.[Ca]()}var Oo;function Au(){const e=Oo;return Oo=void 0,e}function Tu(e){e[_e]("invalid",({[ge]:t})=>Lu(t),!0),e[_e]("submit",Nu,!0)}function xu(){addEventListener("click",t=>Ls(t,t[It]()),!0);const e=(t,n,o)=>{if(!(o instanceof le)||o[Oe])return t();const s=a=>Ls(a,[o]);o[_e]("click",s);const i=t();return o[kr]("click",s),i};_(le[b],"click",e),_(le[b],"dispatchEvent",e),_(window,"open",(t,[n,o])=>(n&&ye[Nn](n,document[Ke])&&vo(o||"_blank")&&ne("coming-tab",new ye(n,document[Ke])[$e]),t())),_(window,"print",()=>ne("dialog","print")),Cu()}function Lu(e){const[t]=e[Qo]??[],n=e[A]("aria-label")||t&&H(t)||e[A]("placeholder")||e[pr];ne("validation",n?`${n}: ${e[hr]}`:e[hr])}function Ls(e,t){const[n]=t;n instanceof ke&&n[I]==="file"&&(e[Or](),Oo=n,u[ze]());const o=t[x](a=>a instanceof Ii);if(!o?.[$e]||o[vr]==="javascript:")return;const{[$e]:s}=o;(o[Bt]===location[Bt]||o[vr]==="data:")&&o[Ma]("download")?an(e,()=>ne("coming-download",s)):/^(mailto|tel|sms):/[d](s)?an(e,()=>ne("tab",s)):vo(o[ge])&&an(e,()=>ne("coming-tab",s))}function Nu(e){const t=e[ge];an(e,()=>{vo(t[A]("target")??"")&&ne("coming-tab",new ye(t[A]("action")??"",document[Ke])[$e])})}function an(e,t){const n=u[V]("default action");Se(()=>{e[Ra]||t(),n()})}function vo(e){return["","_self","_top","_parent",window[pr]][Y](e)?!1:!document[Ce](`iframe[name="${CSS[Ia](e)}"]`)}function Cu(){let e="";const t=n=>{e=n,ne("clipboard",n)};addEventListener("copy",({[Pa]:n})=>{const o=document[Da],s=o?.[Fe]?.[W](o[Ba]??0,o[Fa]??0);t(n?.[Ha]("text/plain")||s||de(getSelection()))}),isSecureContext&&(_(Clipboard[b],"writeText",async(n,[o])=>t(de(o))),_(Clipboard[b],"readText",async()=>e),_(Clipboard[b],"write",async(n,[[o]])=>{const{[Wa]:s}=o;t(s[Y]("text/plain")?await(await o[ja]("text/plain"))[ur]():s[G]())}))}var Mu=\'vercel-live-feedback, [data-netlify-deploy-id], iframe[title="Netlify Drawer"]\',Ru=/cookie|consent|gdpr|onetrust|didomi|usercentrics|osano|truste|sp_message|\\bcmp\\b/i,Iu=/\\b(uses?|using|accept|allow|essential|necessary)\\b.{0,40}\\bcookies\\b|\\bcookie (policy|settings|preferences|consent|notice)|\\b(verwende[nt]|nutz(en|t)|utilis\\w+|utiliza\\w*|usa\\w*|gebruik\\w*)\\b.{0,40}\\bcookies?\\b|\u4F7F\u7528.{0,10}cookie/i,Ns=/joyride|shepherd-|introjs|driver-popover|ant-tour|reactour|pendo-|appcues|userflow|userpilot/i,Cs=/(\\b|_)(tour|onboarding|walkthrough|coach-?mark)/i,Pu=/\\b(quick|product|guided|a) tour\\b|^welcome to\\b|\\bwhat.s new\\b/i,Du=/intercom|crisp-c|drift-(frame|widget)|hubspot-messages|tawk|tidio|zendesk|live.?chat|support.?chat|chat.?(widget|bubble|launcher|popup)|chat with us|open chat|messaging window/i,_o=/^(reject|decline|deny|refuse|(use |accept |allow )?(only |strictly )?(necessary|essential)|(alle )?ablehnen|nur notwendige|(tout )?refuser|rechazar|rifiuta|weigeren|\u62D2\u7EDD)/i,go=/^(accept|allow|agree|i (accept|agree|understand)|ok(ay)?\\b|got it|understood|(alle )?akzeptieren|zustimmen|(tout )?accepter|aceptar|accetta|aceitar|accepteren|\u540C\u610F|\u63A5\u53D7)/i,_t=/^([\xD7\u2715\u2716x]$|close|dismiss|minimi[sz]e|schlie\xDFen|fermer|cerrar|\u5173\u95ED)/i,$o=/^(skip|no,? thanks|not now|(maybe|remind me) later|got it|\xFCberspringen|\u8DF3\u8FC7)/i,Ms=/^(skip|end|exit|close) (the |this )?(tour|intro|tutorial|walkthrough)/i,Rs={consent:[_o,go,_t],tour:[Ms,$o,_t,/^(done|finish|next)$/i],chat:[_t,$o]},bo=\'button, [role=button], input[type=button], input[type=submit], a:not([href]), a[href^="#"]\',Is=3e3,Ps=new ue;function Bu(){if(window!==top)return;let e=Ps[L](document);e||(e=new Pi,Ps[T](document,e),e[Ua](`${Mu} { display: none !important }`)),document[_r][Y](e)||(document.adoptedStyleSheets=[...document[_r],e])}function Fu(){const e=t=>{const[n]=t[It]();if(!t[xn]||!(n instanceof Ae))return;const o=cn(n),s=n[B](bo);o&&s&&(o!=="chat"||_t[d](mo(s)))&&ne("overlay",o)};addEventListener("pointerdown",e,!0)}function cn(e){return F(e)[p](Ds)[$](Bs)[x](Ve)}function Hu(e){for(const t of E(document,"*")[p](n=>Ds(n)&&Wu(n))[Va]()){const n=Bs(t);if(!n||!e[Y](n))continue;const o=E(t,bo)[p](R),s=Rs[n][te](f=>o[p](l=>f[d](mo(l))))[$](Uu)[x](Ve);if(s)return{kind:n,point:s};const i=[t,...E(t,"iframe")][x](f=>f[k]("iframe")&&R(f));if(i&&n!=="chat")return i[Xa](Zf,""),{kind:n,buttonNames:Rs[n][$](({[ft]:f})=>f)};const{[he]:a,[ee]:c}=t[X]();if(n==="chat"&&a*c<r[ae][it]*r[ae][at]/3)return t[gr][Ga]("display","none","important"),{kind:n}}}function Ds(e){if(e[k]("html, body"))return!1;const{[At]:t}=D(e);return t==="fixed"||t==="sticky"?!0:t==="absolute"&&(e[k]("dialog, [role*=dialog]")||ju(e))}var Wu=e=>e[De]({checkVisibilityCSS:!0});function ju(e){const t=`${wo(e)} ${wo(e[$r])}`;return Ns[d](t)||Cs[d](t)}function Bs(e){if(e[ce][y]>Is*20||e[Ce]("main, input[type=password]"))return;const t=H(e);if(t[y]>Is)return;const n=[...F(e)[W](0,2),e[$r]][$](wo)[G](" "),o=E(e,bo)[$](mo),s=(...a)=>o[N](c=>a[N](f=>f[d](c))),i=t===""&&(e[k]("iframe")||e[Ce]("iframe")!==null);return Iu[d](t)&&s(_o,go,_t)||Ru[d](n)&&(i||/cookie|privacy|tracking/i[d](t)&&s(_o,go))?"consent":Ns[d](n)||s(Ms)||(Cs[d](n)||Pu[d](t))&&s($o)?"tour":Du[d](n)?"chat":void 0}function wo(e){return!e||e[k]("html, body")?"":[e[br],...["id","class","aria-label","title"][$](t=>e[A](t))][G](" ")}function mo(e){const{[Fe]:t=""}=e;return e[A]("aria-label")||H(e)||e[A]("title")||t}function Uu(e){const{[Te]:t,[K]:n,[he]:o,[ee]:s}=e[X](),[i,a]=[t+o/2,n+s/2],c=e[st]()[_n](i,a);return c&&F(c)[Y](e)?{x:i,y:a}:void 0}var Vu=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","auxclick","contextmenu"],Ee,tt;function Xu(e){const t=e?.[X]();Ee=e&&t&&{element:e,left:t[Te],top:t[K]},tt=void 0}function Gu(){for(const e of Vu)addEventListener(e,Yu,!0)}function Yu(e){if(!e[xn]||!(e instanceof Di))return;if(e[I]==="pointerdown"&&Ee){const{[Te]:n,[K]:o,[wr]:s,[Cn]:i}=Ee[Ft][X](),a=Ee[Ft][Oe]&&s>n&&(n!==Ee[Te]||o!==Ee[K]),c=e[be]>=n&&e[be]<=s&&e[we]>=o&&e[we]<=i,[f]=e[It](),l=f instanceof Ae&&cn(f)&&!cn(Ee[Ft]);tt=a&&!c||l?Ee[Ft]:void 0,Ee=void 0}if(!tt||e[I]==="click"&&e[Ya]===0)return;e[za](),e[I][Mn]("pointer")||e[Or]();const t=new e[Ka](e[I],e);tt[Ht](t)&&e[I]==="mousedown"&&tt instanceof le&&tt[Rn]()}var zu=/(^|\\.)((google-analytics|googletagmanager|googlesyndication|analytics\\.google|mixpanel|amplitude|hotjar|posthog|fullstory|heapanalytics|bugsnag|cloudflareinsights|vercel-insights|vercel-scripts|browser-intake-datadoghq)\\.com|(segment|sentry|plausible|hotjar)\\.io|(doubleclick|nr-data|facebook)\\.net|clarity\\.ms|vercel\\.live)$/,Ku=/^\\/(_vercel\\/(speed-)?insights|cdn-cgi\\/rum|\\.netlify\\/scripts)\\b|\\/(g\\/collect|matomo\\.php|piwik\\.php|api\\/\\d+\\/envelope\\/?|v1\\/traces)$/;function qu(e){if(!ye[Nn](e))return!1;const{[qa]:t,[Wt]:n}=new ye(e);return zu[d](t)||Ku[d](n)}var Fs=1500,Ju=3e3,Hs=5e3,Qu=250,Zu={read:2,write:10,failure:1},el=/long-?poll|[?&]transport=polling|\\/cometd\\b|\\/xhr(_streaming)?(\\?|$)|\\/Listen\\/channel\\b/i,Ws=/\\b(analytics|telemetry|collect|track|beacon|metrics|rum|ingest)\\b/i,js=new O;function tl(){const e=new ue;_(window,"fetch",async(n,[o,s])=>{const i=o instanceof Request?o:void 0,{[Ct]:a,[Ja]:c,[Qa]:f}=Us({method:s?.[jt]??i?.[jt]??"GET",url:i?.[dt]??de(o),body:s?.[Ge],keepalive:s?.[An]});let l;try{return l=await n(),e[T](l,c),l[Ge]&&f&&Ou(l[Ge]),l}finally{a(l?.[mr])}});for(const n of["json","text","blob","arrayBuffer","formData"])_(Response[b],n,(o,s,i)=>o()[Nt](e[L](i)?.()??u[V](n,{grace:Fs})));const t=new ue;_(XMLHttpRequest[b],"open",(n,[o,s],i)=>(t[T](i,{method:o,url:de(s)}),n())),_(XMLHttpRequest[b],"send",(n,[o],s)=>{const{[Ct]:i}=Us({method:"GET",url:"",...t[L](s),body:o}),a=()=>{s[Dt]===4&&(s[kr]("readystatechange",a,!0),i(s[mr]))};return s[_e]("readystatechange",a,!0),n()})}function Us(e){const t=ye[Nn](e[dt],document[Ke])?new ye(e[dt],document[Ke])[$e]:e[dt];if(el[d](t)||qu(t))return{end(){},startBody:()=>()=>{}};const{[S]:n,[Le]:o}=u,s=g[w](),i=nl({...e,url:t}),a=js[L](i),c=a?.[S]===n?a:void 0,f=c!==void 0&&s-c[Za]<Qu;f&&c[Sr]>Hs&&u[Xe](c[j],"poll");const l=f&&(c[ec]||c[Sr]>Hs),m=c?c[Sn]+1:0,C=`${n>0?"action":"load"} ${c?"repeat":"first"} ${i}`,re=n>0&&!/^(GET|HEAD)$/i[d](e[jt])&&!e[An]&&!Ws[d](t),wt=m>Zu[c?.[tc]?"failure":re?"write":"read"],Q=o||l||wt&&n===0,kn=n>0&&!Ws[d](t)?Ju:Fs,Bd=wt?0:re?void 0:kn,Ni=Me=>Q?()=>{}:u[V](Me,{grace:Bd,isRequest:!0});Q||u[ze]();const Fd=Ni(C);return{streamsAnswer:n>0&&!Q,startBody:()=>Ni(`${C} body`),end(Me=0){const Ci=g[w](),Hd=Ci-s,Mi=l||u[S]!==n&&u[Lt](C)==="held";js[T](i,{key:C,at:Ci,took:Hd,inputs:u[S],repeats:m,failed:Me>=400||!Me,carriedOver:Mi}),Me&&!c&&!Q&&!Mi&&u[Xe](C,"answers"),Me===202&&re?pu():Me>=200&&Me<300&&re&&!Q&&hu(s),Fd()}}}function nl({[jt]:e,[dt]:t,[Ge]:n}){const[o,s=""]=t[Pe]("?"),i=`${s} ${typeof n=="string"?n[W](0,200):""}`;return`${e[nc]()} ${o} ${i[P](/[\\w.-]+/g,a=>/\\d/[d](a)?"":a)}`}var Vs=!1;function ol(){_(EventTarget[b],"addEventListener",(e,[t])=>(t==="popstate"&&(Vs=!0),e()))}function rl(e){const{[Bt]:t,[Wt]:n,[Er]:o,[oc]:s}=new ye(e);if(t!==location[Bt])return"no-router";if(s&&n+o===location[Wt]+location[Er])return location.hash=s,"done";const i=window[sc]?.[rc];return i?.[Et]?(i[Et](n+o+s),"done"):!Vs&&!window[ic]?"no-router":e===location[$e]?"done":(history[ac](null,"",e),Bi(new Fi("popstate")),"tried")}var Xs="[aria-busy=true], [class*=animate-spin], [class*=spinner i]",Gs="[role=progressbar]:not([aria-valuenow])",sl="button:disabled, [role=status], [aria-live]";function Ys(e){return[...e][te](t=>[...t[xe](`${Xs}, ${Gs}, ${sl}`)])[p](t=>il(t)&&cl(t))}function il(e){return e[k](Xs)||Os[d](H(e))||e[k](Gs)&&al(e)}function al(e){const t=({[Ar]:n})=>n?.[fc]()[cc]===M[En];return e[Tr]({subtree:!0})[N](t)||!!e[Ce]("img, animate, animateTransform")}var cl=e=>R(e)&&e[De]({checkOpacity:!0}),zs=2e3,fl=1e4,ul=3e3,ll=3e3,dl=10,nt=new h,So=new Z,gt=!1,Ks=!1,Eo="";function yl(){for(const e of["DOMContentLoaded","load"])addEventListener(e,()=>u[xt]());addEventListener("beforeunload",()=>{gt=!0,u[xt]()})}function kl(){u.inputs++,u[uc](),Df(),ss(),iu(),ou(),So=new Z(Ys(nt))}async function pl(e,t){u[lc](t);const n=g[w](),o=()=>g[w]()-n;let s=0;for(;!gt&&o()<e;){if(!u[In]||To()){_s()&&Js()[y]===0&&as(),(!u[In]||To())&&await z[Pn]([u[xr](),$t(50)]),Lo();continue}await xo();const[a,c]=[u[Ut],ms()],f=await fn(),l=Js();if(_s()&&l[y]===0&&as(),!!u[In]&&!((f||a!==u[Ut]||c!==ms())&&++s<=dl)){if(l[y]>0&&o()<vl()){await $t(30);continue}for(const m of l)So[oe](m),u[S]===0&&u[Xe](qs(m),"endless");break}}o()>=e&&(Ks=To(),u[Dn](e/2));const i={reacted:u[dc],leaving:gt,unanswered:u[Bn],lessons:u[yc]()};return gt=!1,Eo=Ao(),i}async function hl(e,t){const n=g[w]()+v[U](e,t);for(u[Dn](e,t);u[Bn]&&!gt&&g[w]()<n;){const{[Ut]:o}=u;if(await z[Pn]([u[xr](),$t(50)]),o!==u[Ut])return;u[Dn](e,t)}}async function Ol(e){const t=g[w]()+e;for(;Ao()===Eo&&g[w]()<t;)await $t(20);return Ao()!==Eo}function Ao(){const e=[...nt][te](t=>[...t[xe]("input, select, textarea")]);return[uo(),location[$e],...e[$](({[Fe]:t,[kc]:n})=>`${t}${n}`)][G]()}function To(){if(Ks||document[Dt]==="complete"||window!==top&&g[w]()>ll)return!1;const[e]=g[pc]("navigation");return document[Dt]==="loading"||e?.[hc]===0}var qs=e=>`spinner ${location[Wt]} ${e[A]("class")}`;function Js(){return Ys(nt)[p](e=>!So[q](e)&&(u[S]>0||!u[ct](qs(e))))}function vl(){return u[Bn]||u[S]>0&&is()?fl:ku()||is()?ul:0}async function fn(){return Lo(),await new z(e=>{Tf(e),(window!==top||document[Fn])&&Se(e,200)}),await xo(),Lo()}function xo(){return z[Pn]([Hi[Oc](()=>{},{priority:"background"}),$t(1e3)])}var $t=e=>new z(t=>Se(t,e));function Lo(){const e=[...nt][te](t=>t[Tr]())[p](({[Ar]:t,[vc]:n,[_c]:o,[Lr]:s})=>{const{[gc]:i,[Ne]:a=0}=t?.[$c]()??{};return M(i)<=zs&&a<=zs&&n==="running"&&o!==0&&s===document[Lr]});for(const t of e)t[bc]();return e[y]>0}var un="[role=listbox], [role=menu]",_l="dialog[open], [role=dialog], [role=alertdialog]",gl=/dropdown|popover|popper|(?:^|\\s)menu(?:\\s|$)/i,$l="a, button, input, select, textarea, label, summary, tr, li, [onclick], [contenteditable]",No=e=>[...zn(e,"aria-controls"),...zn(e,"aria-owns")];function Qs(e){const t=s=>No(s)[N](i=>i[lt](e)||e[lt](i))||zn(e,"aria-labelledby")[Y](s);return[...e[st]()[xe]("[aria-expanded=true]")][x](s=>!e[lt](s)&&t(s))}function bl(e,t){const n=pt(e,o=>J(t,o)||wl(o));return n&&!J(t,n)?n:void 0}function wl(e){return!Kn(e)||Of(e)||e[k](":modal, [aria-modal=true]")?!1:e[k](`${un}, [popover=auto], [popover=""]`)||gl[d](Je(e))?!0:e[Ce](`:scope > :is(${un})`)!==null||Qs(e)!==void 0}var ml=e=>e[Oe]&&R(e)&&e[De]({checkOpacity:!0}),Co=e=>pt(e,t=>t[k](_l));function Sl(e,t){const n=Co(t)??document[Pt],o=Co(t)?.[X]()??new Wi(0,0,r[ae][it],r[ae][at]),s=[.02,.97,.5,.25,.75];return s[te](a=>s[$](c=>({x:o[Te]+o[he]*c,y:o[K]+o[ee]*a})))[x](({[be]:a,[we]:c})=>{const f=Yn(a,c);return!f||!J(f,n)||J(f,e)||f[B]($l)?!1:/^(?:auto|default)$/[d](D(f)[Hn])&&!(f instanceof HTMLIFrameElement)})}var El=4,Wd=`${un}, .menu, label, legend, button, [aria-hidden=true], [aria-live], [class*=placeholder i], [id*=placeholder i], .default`;function Al(e){if(!e[k]("input[role=combobox]"))return;const t=o=>D(o)[wc]!=="0px";if(t(e)&&D(e)[Nr]!=="0")return;const n=F(e)[W](1,1+El)[p](o=>R(o)&&o[xe]("input:not([type=hidden], [aria-hidden])")[y]===1);return n[x](t)??n[yt](o=>/pointer|text/[d](D(o)[Hn]))}var Tl=".CodeMirror, [class*=editor i], [id*=editor i]",xl=3;function Zs(e){if(!e[k](\'textarea:not([aria-hidden=true], [tabindex="-1"])\'))return;const{[At]:t,[Nr]:n,[mc]:o}=D(e);if(t!=="absolute"||o!=="visible"||!e[De]())return;const i=n==="0"||e[Sc]<=1||e[pe]?.[me]===0?F(e)[W](1,1+xl):[],a=c=>c[k](Tl)||D(c)[Hn]==="text";return i[x](c=>R(c)&&c[me]>0&&a(c))}var ei="a[href], button, input, select, textarea, label, [role=button], [role=checkbox], [role=switch]",Ll="[class*=grip i], [class*=handle i], [class*=cursor-grab], [class*=cursor-move], [aria-roledescription], [draggable=true]",Mo=[.5,.25,.75,.08,.92];async function Ro(e,t){if(!e[Oe])return{obstacle:"gone"};if(t!=="hover"&&zt(e))return{obstacle:"disabled"};const o=[...(t==="drag"?E(e,Ll):[])[p](R),...ti(e)],s=()=>{const c=o[$](oi);Xu(t==="press"?o[c[Cr](Ve)]:void 0);const f=c[x](Ve);return f&&{...f,holdsMouse:e[k]("[role=menuitem][aria-haspopup]")}},i=o[W](0,1)[Wn](ri)&&s();if(i)return i;if(Io(e))return ni(e,o[0]);const a=o[0]??F(e)[x](R);for(const c of["center","end","start"]){if(a?.[Ln]({block:c,inline:"center",behavior:"instant"}),await fn(),!e[Oe])return{obstacle:"gone"};const f=s();if(f)return f;if(o[y]===0)break}return ni(e,o[0])}function ti(e){return[Zs(e)??e,Al(e)??[],Jr(e)][Ec]()[p](R)}function Io(e){const[t]=ti(e),n=t&&zr(t[X]());return n?bl(n,e):void 0}function ni(e,t){const o=F(e)[p](a=>!a[k]("html, body")&&R(a))[W](0,4)[$](oi)[x](Ve),s=t&&zr(t[X]());if(!s)return{obstacle:"hidden",reveal:o};const i=F(s)[p](a=>!J(e,a));return{obstacle:"covered",by:pf(i[$](H)[x](Ve)??"",80),overlay:s[k]("html, dialog")||i[N](a=>D(a)[At]==="fixed"),passing:i[N](a=>a[k](Zt)),underPopup:Io(e)!==void 0,reveal:o}}function oi(e){let t;for(const n of Nl(e)){const o=Yn(n[be],n[we]);if(!o)continue;const s=F(o),i=s[Zo](e);if(i<0&&o[k](ei)&&J(e,o))return n;if(!(i<0)){if(!s[W](0,i)[N](a=>a[k](ei)))return n;t??=n}}return t}function*Nl(e){const t=e instanceof SVGGElement?[...e[Tt]]:[e];for(const n of t)if(!(!(n instanceof ji)||!n[k]("path, line, polyline")||!R(n))){n[k]("path")&&D(n)[Mr]!=="none"&&(yield ln(n));for(const o of Mo){const{[be]:s,[we]:i}=n[Ac](n[Tc]()*o),a=new Ui(s,i)[xc](n[Lc]()??void 0);yield{x:a[be],y:a[we]}}}for(const n of e[Nc]()){const[o,s]=[v[U](n[Te],0),v[U](n[K],0)],[i,a]=[v[Be](n[wr],r[ae][it])-o,v[Be](n[Cn],r[ae][at])-s];if(!(i<0||a<0))for(const c of Mo)for(const f of Mo)yield{x:o+i*f,y:s+a*c}}}function ln(e){const{[Te]:t,[K]:n,[he]:o,[ee]:s}=e[X]();return{x:t+o/2,y:n+s/2}}function ri(e){const{[be]:t,[we]:n}=ln(e);return t>=0&&n>=0&&t<r[ae][it]&&n<r[ae][at]}function Cl(e,t,n){if(!ri(n))return;const[o,s]=[ln(e),ln(n)],{[he]:i,[ee]:a}=n[X](),c=v[Vt](s[we]-o[we])>v[Vt](s[be]-o[be]),f=(l,m,C)=>{const re=C?v[Cc](s[l]-o[l])*m/8:t[l]-o[l];return s[l]+v[U](-m*.45,v[Be](m*.45,re))};return{x:f("x",i,!c),y:f("y",a,c)}}var Ml="en de fr es it pt nl sv da nb fi pl cs hu ro tr ru uk el id vi"[Pe](" "),si=/(y{4}|j{4}|a{4}|\xE5{4}|r{4}|\u0433{4})|(mm|\u043C\u043C)|dd|tt|jj|gg|\u0434\u0434/gi,ii=new O;function ai(){const[e]=/^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?\\b/i[qe](document[Pt]?.[Mc][P]("_","-")??"")??[];return!e||navigator[jn][Mn](`${e}-`)?navigator[jn]:e}var ci=e=>e[Ie]()[P](/[^\\p{L}\\d]/gu,"");function Rl(e){const t=ci(e);if(new rt("^\\\\p{L}{3,12}$","u")[d](t))for(const n of[ai(),navigator[jn],...Ml]){const o=Il(n)[Cr](s=>s[Mn](t));if(o>=0)return o%12}}function Il(e){const t=ii[L](e)??["long","short"][te](n=>{const{[Rc]:o}=new Yo[Rr](e,{month:n});return Vi[Ir]({length:12},(s,i)=>ci(o(new Date(2e3,i,15))))});return ii[T](e,t),t}function Pl(e,t){if(!(e instanceof ke))return t;const[n="",o="",s=""]=t[Pe]("-"),{[Ic]:i,[Fe]:a}=e,[c]=new rt("\\\\p{L}{2,4}([./-])\\\\p{L}{2}\\\\1\\\\p{L}{2,4}","u")[qe](i)??[];if(c?.[ut](si)?.[y]===3)return c[P](si,(m,C,re)=>C?n:re?o:s);const[,f]=/[_\\d]{2}([./-])[_\\d]{2}\\1[_\\d]{4}/[qe](`${i} ${a}`)??[];if(!f)return t;const[l]=new Yo[Rr](ai())[Pc]();return(l?.[I]==="month"&&f!=="."?[o,s,n]:[s,o,n])[G](f)}var Dl={back:/prev|left|back|\u4E0A|[\u2039\xAB<\u2190]/i,on:/next|right|forward|\u4E0B|[\u203A\xBB>\u2192]/i},Bl=/year|\u5E74|chevrons|super|double/i,Fl="button, td, [role=gridcell], [role=option], [role=button]";function Hl(e,t,n){const[o=0,s=0,i=0]=t[Pe]("-")[$](M),a=o*12+s-1,c=li(e,n),[f]=c;if(!f)return{move:"none"};const l=a-f[Un],m=c[x](({[Un]:Q})=>Q===a)?.[Dc][i-1];if(m)return[m,m[B]("td, [role=gridcell]")][N](kn=>kn&&ui(kn))?{move:"disabled"}:{move:"pick",element:m,monthsAway:l};const C=l<0?"back":"on",wt=(v[Vt](l)>=12?["year","month"]:["month"])[$](Q=>Xl(f[Xt],C,Q))[x](Q=>Q&&!ui(Q));return wt?{move:"turn",element:wt,monthsAway:l}:{move:"no-such-month"}}var Wl=e=>E(e,"button")[yt](R);function jl(e){const t=li(e,!0)[te](({[Xt]:o})=>F(o)[yt](fi)??[]),n=o=>/^(ok|apply|done|confirm|\u786E\u5B9A|\u786E\u8BA4)$/i[d](H(o));return t[N](o=>!E(o,"button")[N](n))}var fi=e=>tn[q](e);function ui(e){return zt(e)||[...e[Pr]][N](t=>/^[\\w-]*disabled$/i[d](t))}function li(e,t){const n=new O;for(const i of E(document,"body *")){const a=Ul(i);if(!(a===void 0||!R(i)))for(const c of F(i)[W](0,5)){const f=Vl(c);if(f[0]){n[q](f[0])||n[T](f[0],{index:a,box:c,days:f});break}}}const o=[...n[Tn]()];if(!t)return o[p](({[Xt]:i})=>J(i,e)||J(e,i));const s=o[p](({[Xt]:i})=>F(i)[N](fi));return s[y]>0?s:o}function Ul(e){const n=(e[k]("[role=grid]")?e[A]("aria-label"):null)??(e[Dr]>4?"":e[ce])[St](),o=n[y]<30&&/\\d{4}/[qe](n)?.[0];if(!o)return;const s=n[P](o,""),i=/^\\s*[\u5E74\uB144/.-]\\s*(\\d\\d?)\\s*[\u6708\uC6D4]?$/[qe](s),a=i?M(i[1])-1:Rl(s[P](/\\bde\\b|\\s[\u0433\u0440]\\.$/,""));return a===void 0?void 0:M(o)*12+a}function Vl(e){const t=[],n=document[Bc](e,Xi[Fc]);for(;n[Hc]();){const{[ce]:o,[pe]:s}=n[Wc],i=/^\\s*\\d\\d?\\s*$/[d](o??"")&&M(o);if(i===1&&t[y]>=28)break;if(i!==t[y]+1||!s||s[B]("th, [class*=week-number i]"))continue;const a=s[B](Fl);t[Et](a&&e[lt](a)?a:s)}return t[y]>=28?t:[]}function Xl(e,t,n){const o=a=>["aria-label","title","name"][$](c=>a[A](c)??"")[G]("")||H(a)||(a[Ce]("svg, i")?.[A]("class")??""),s=a=>[...a[Pr]][p](c=>/prev|next/i[d](c))[G](" "),i=a=>Dl[t][d](a)&&Bl[d](a)===(n==="year");for(const a of F(e)[W](0,4)){const c=E(a,"button, a, [role=button], [class*=prev i], [class*=next i]")[p](R),f=c[p](C=>C[k]("button")&&H(C)===""),l=n==="month"&&f[y]===2?f[t==="back"?0:1]:void 0,m=c[x](C=>i(o(C)||Je(C)))??c[x](C=>i(s(C)))??l;if(m)return m}}var di={};Xn(di,{describe:()=>Do,dispatchInputEvents:()=>dn,fieldOf:()=>Oi,focus:()=>_i,isChecked:()=>yd,scaleOf:()=>Bo,selectAll:()=>gi,selectOption:()=>vi,selectTextOf:()=>ud,setNative:()=>ld,setValue:()=>$i,thumbOf:()=>kd,travelTo:()=>pd});var Gl="[role=spinbutton][contenteditable], [role=spinbutton][tabindex]:not(input)",Yl=3,zl=4;function Po(e){if(!e[k]("[role=group]"))return[];const t=[...e[xe](Gl)],n=o=>o[B]("[role=group]")===e;return t[y]>1&&t[Wn](n)?t:[]}function yi(e,t){const n=Po(e);return n[y]>0?Kl(n,t):ql(e,t)}function Kl(e,t){const n=[...t[ut](new rt("\\\\d+|\\\\p{L}+","gu"))??[]][p](c=>c!=="T"),[o,s,i]=/^\\d{4}-\\d\\d-\\d\\d/[d](t)?n[Br](0,3):[],a={year:o,month:s,day:i};return e[$](c=>{const f=M(c[A]("aria-valuemax")),l=f>100?"year":f===12?"month":f>=28&&f<=31?"day":void 0,m=(l&&a[l])??n[jc]()??"";return l&&(a[l]=void 0),[c,m]})}function ql(e,t){if(!(e instanceof ke)||e[kt]<1||t[y]<=e[kt])return[];const n=F(e)[W](1,4)[$](a=>E(a,"input")[p](R))[x](({[y]:a})=>a>=Yl),o=n?.[0]===e?n:[];if(!o[Wn](({[kt]:a})=>a>=1&&a<=zl))return[];const s=[...t[P](/[^\\p{L}\\d]/gu,"")],i=o[gn]((a,{[kt]:c})=>a+c,0);return i!==o[y]&&i!==s[y]?[]:o[$](a=>[a,s[Br](0,a[kt])[G]("")])}var Jl=/(?:^|\\s)(?:lucide|icon-tabler|tabler-icon|feather|fa|bi|mdi|ri|ti|ph|bx|pi|ion|glyphicon|anticon|octicon|el-icon|layui-icon|van-icon|icon)-([a-z][a-z\\d-]*)/g,Ql=/^(?:solid|regular|light|brands|fw|lg|sm|xs|md|xl|spin|icon|only|button|btn|wrapper|left|right)$/,Zl=/material-(?:icons|symbols)/;function ed(e){const n=[...Je(e)[Uc](Jl)][$](o=>o[1]??"")[yt](o=>!Ql[d](o))??e[A]("data-icon")??e[A]("data-lucide")??e[A]("data-testid")?.[ut](/^(\\w+)Icon$/)?.[1]??(td(e)?e[ce]:nd(e))??"";return od(n[P](/^icon-|-?\\d+$|-icon$/g,""))}function td(e){return Zl[d](Je(e))}function nd(e){return e instanceof Gi?e[A]("src")?.[ut](/([a-z][a-z_-]+)\\.(?:svg|png)$/i)?.[1]:(e instanceof SVGSVGElement?e[Ce]("use"):null)?.[$e][Vc][Pe]("#")[1]}function od(e){return Gn(e[P](/([a-z])([A-Z])/g,"$1 $2")[P](/[-_.:[\\]]/g," "))[Ie]()}var rd=/^(?:check|tick|done)(?: ?mark| lg| outlined)?$/,sd="[role=listbox] *, [role=menu] *, [class*=dropdown i] *";function id(e){if(!e[k](sd)||e[k]("[aria-checked], [aria-selected=true]"))return!1;const t=ki(e);if(!t||!pi(t))return!1;const n=o=>!pi(ki(o)??t);return e[B]("[role=listbox]")!==null||/selected|checked/[d](Je(e))||[...e[pe]?.[Tt]??[]][N](n)}var ki=e=>[...e[xe]("svg, i, [class*=icon]")][x](t=>rd[d](ed(t))),pi=e=>e[De]({checkVisibilityCSS:!0,checkOpacity:!0}),hi="input:not([type=hidden]), textarea, select, [contenteditable]:not([contenteditable=false])",ad="input[type=checkbox], input[type=radio], [aria-checked], [aria-pressed]",cd=["text","search","email","url","tel","password","textarea"];function Oi(e){if(e instanceof Yi&&e[Vn])return e[Vn];if(e[k](`${hi}, [role=slider], [role=listbox], [role=radiogroup], [role=grid]`)||Po(e)[y]>0)return e;const[t,...n]=E(e,hi)[p](R);return t&&n[y]===0?t:e}function Do(e){return{type:dd(e),readOnly:e[k]("[readonly], [aria-readonly=true]"),expanded:fd(e),masked:e[k]("[data-mask], [data-inputmask], [placeholder*=__]")||"inputmask"in e}}function fd(e){const t=No(e);return(t[y]===0||t[N](o=>o[De]({checkVisibilityCSS:!0})))&&e[k]("[aria-expanded=true]")}async function ud(e,t){if(!(e instanceof ke||e instanceof zo))return;const{[I]:n,[Fr]:o,[Xc]:s}=Do(e);if(!(!(cd[Y](n)||n==="number"&&/^-?\\d+(\\.\\d+)?$/[d](t))||o||s||yi(e,t)[y]>0)&&!("obstacle"in await Ro(e,"press")))return gi(e),e[k](":focus")?e[I]:void 0}async function ld(e,t){const{[I]:n,[Fr]:o}=Do(e);if(n!=="select"&&n!=="date"||o||"obstacle"in await Ro(e,"press"))return!1;if(!(e instanceof Ko))return $i(e,t);const s=[...e[Hr]][x](({[Wr]:i,[Fn]:a})=>i===t&&!a);return!s||zt(s)?!1:(vi(s),!0)}function vi(e){const t=e[B]("select");t&&(t.selectedIndex=e[Un],dn(t))}var _i=e=>e[Rn]();function gi(e){_i(e),e instanceof ke||e instanceof zo?e[Gc]():document[zc]()?.[Yc](e)}function dd(e){return e[k]("input[role=combobox]:is([readonly], [aria-readonly=true])")?"popup":e instanceof ke?e[I]:Po(e)[y]>0?"segments":Zs(e)?"editable":e[k]("textarea, select")?e[br]:e instanceof le&&e[Kc]?"editable":qr(e,"[role=slider]")?"slider":e[k]("[role=combobox], [aria-haspopup]")?"popup":e[k]("[role=listbox], [role=radiogroup], [role=menu]")?"list":"other"}function yd(e){const t=qr(Oi(e),ad);return t?t[k](":checked, [aria-checked=true], [aria-pressed=true]"):id(e)||e[k]("[aria-multiselectable=true] [aria-selected=true]")?!0:e[B]("[role=listbox]")?!1:void 0}function kd(e,t){const n=o=>v[Vt](Bo(o)[w]-t);return E(e,"[role=slider]")[Mt]((o,s)=>n(o)-n(s))[0]??e}function Bo(e){const t=(n,o,s)=>M(e[A](n)??e[A](o)??s);return{now:e instanceof ke?e[qc]:t("value","aria-valuenow",M[Jc]),min:t("min","aria-valuemin",0),max:t("max","aria-valuemax",100)}}function pd(e,t){const{[w]:n,[Be]:o,[U]:s}=Bo(e),i=e[k]("[aria-orientation=vertical]"),a=F(e)[$](l=>l[X]()[i?"height":"width"]),f=(a[x](l=>l>(a[0]??0)*2)??0)*(t-n)/(s-o);return i?{x:0,y:-f}:{x:f,y:0}}function $i(e,t){const n=se[jr](document[Ur]("input"),{type:e[I],value:t});return t!==""&&n[Fe]===""?!1:(e[Rn](),ie[T](ke[b],"value",t,e),dn(e),!0)}function dn(e){e[Ht](new qo("input",{bubbles:!0,composed:!0})),e[Ht](new qo("change",{bubbles:!0}))}var Fo="input[type=file]",hd=`%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n`,Ho=`A sample file for a test.\n`,bi={png:["image/png",()=>yn("image/png")],jpg:["image/jpeg",()=>yn("image/jpeg")],jpeg:["image/jpeg",()=>yn("image/jpeg")],webp:["image/webp",()=>yn("image/webp")],gif:["image/gif",()=>wi("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")],svg:["image/svg+xml",()=>\'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="64"/></svg>\'],pdf:["application/pdf",()=>hd],csv:["text/csv",()=>`name,email,amount\nAda,ada@example.com,10\nBen,ben@example.com,20\n`],json:["application/json",()=>`[{"name":"Ada","amount":10},{"name":"Ben","amount":20}]\n`],md:["text/markdown",()=>`# Sample\n\n${Ho}`],txt:["text/plain",()=>Ho]};function Od(e){return[e,e[B]("label")?.[Vn],...E(e,Fo)][x](n=>n?.[k](Fo))}function vd(e){return F(e)[W](1,3)[$](n=>E(n,Fo))[x](({[y]:n})=>n===1)?.[0]}function _d(e,t){const n=new zi;if(n[Qc][oe](gd(t)),e instanceof ke&&e[I]==="file")return e.files=n[Zc],dn(e),!0;const o={dataTransfer:n,bubbles:!0,cancelable:!0,composed:!0};return["dragenter","dragover","drop"][$](i=>!e[Ht](new Ki(i,o)))[Y](!0)}function gd(e){const t=e[Ie]()[P](/.*\\./,""),[n,o]=se[ef](bi,t)&&bi[t]||["",()=>Ho],s=new Blob([o()]),[,i=0,a=""]=/(\\d+)([km])b/i[qe](e)??[],c=v[Be](M(i)*(/m/i[d](a)?2**20:2**10),2**27);return new qi([s,new Uint8Array(v[U](0,c-s[Ye]))[Mr](32)],e,{type:n})}function yn(e){const t=se[jr](document[Ur]("canvas"),{width:320,height:240}),n=t[tf]("2d");return n&&(n.fillStyle="steelblue"),n?.[nf](0,0,t[he],t[ee]),wi(t[of](e)[P](/.*,/,""))}var wi=e=>Uint8Array[Ir](atob(e),t=>t[ar](0)),mi={};Xn(mi,{choiceOf:()=>wd,openListOf:()=>Sd,optionsOf:()=>Uo,virtualListOf:()=>md});var Wo=48,$d=3,jo=()=>document[rf]??document[Pt];function bt(){const e=jo(),t=o=>o[He]>o[me]+Wo,n=o=>{if(o===e||o[me]<=Wo||!t(o))return!1;const{[Vr]:s}=D(o);return/auto|scroll/[d](s)||s==="hidden"&&Ei(o)};return[...E(document,"*")[p](n),e][p](t)}function Si(e){const t=e===jo();if(t&&e[He]<e[me]*2)return!1;const n=E(e,"*")[p](a=>a[Dr]===0||qn(a))[p](a=>a[sf]()||a[k]("img, canvas, video, iframe, input"))[$](a=>a[X]())[p](({[ee]:a})=>a>0)[Mt]((a,c)=>a[K]-c[K]);if(n[y]<$d)return!1;const o=(t?0:e[X]()[K])-e[We];let[s,i]=[0,o];for(const{[K]:a,[Cn]:c}of n)[s,i]=[v[U](s,a-i),v[U](i,c)];return s=v[U](s,o+e[He]-i),s>e[me]||!t&&s>Wo&&Ei(e)}function Ei(e){return[...e[xe]("[style*=height]")][N](({[gr]:t})=>t[ee][af]("px")&&M[lr](t[ee])>=e[He]*.8)}var bd="[role=option], [role^=menuitem], [role=treeitem], [role=radio]";function Ai(e){return e!==null&&e[me]===0&&D(e)[Vr]==="hidden"}function Uo(e){if(e instanceof Ko)return[...e[Hr]][p](({[Fn]:f})=>!f);const t=f=>R(f)&&!Ai(f[B](un)),n=No(e)[$](f=>Ai(f)&&f[pe]||f),o=[...tn][p](f=>f[Oe]&&!J(e,f)),s=E(document,bd)[p](t),i=f=>s[p](l=>f[N](m=>J(l,m))),a=f=>[...new h(f[te](l=>[l,...E(l,"*")]))][p](l=>qn(l)&&t(l)),c=[()=>i([e]),()=>i(n),()=>a(n),()=>i(o),()=>s[p](f=>f[k]("[role=option]")),()=>a(o[p](f=>!J(f,e)||Kn(f)))];for(const f of c){const l=f();if(l[y]>0)return l}return[]}function wd(e){const t=[e,e[pe]][N](s=>s&&/(?:^|[\\s-])disabled(?:\\s|$)/[d](Je(s))),n=zt(e)||t;if(e instanceof Ji)return{text:e[Wr],value:e[Fe],disabled:n};const[o]=Jr(e);return{text:H(e)||e[A]("aria-label")||(o?H(o):""),disabled:n}}function md(e){const t=bt()[p](o=>!J(e,o)||o===e),n=pt(Uo(e)[0]??null,o=>t[Y](o));return n&&Si(n)?n:void 0}function Sd(e){const[t]=Uo(e);return t&&(pt(t,n=>Kn(n)&&n!==t&&!J(e,n))??t)}var Ti={};Xn(Ti,{saveScrollPositions:()=>xd,scrollLength:()=>Ld,scrollToEnd:()=>Td,scrollToText:()=>Nd});var Ed=.9,Ad=4;function Td(e){for(const t of bt())Xo(t,e==="top"?0:t[He])}function xd(){const e=bt()[$](t=>[t,t[We]]);return()=>{for(const[t,n]of e)Xo(t,n)}}var Ld=()=>bt()[gn]((e,{[He]:t})=>e+t,0);async function Nd(e,t,n){const o=g[w]()+t,s=Cd(e);for(const i of n??bt()[p](Si)){const a=i[We];for(let c=0;!Vo(i,s);c=i[We]+i[me]*Ed){const f=c>0&&i[We]+i[me]>=i[He]-1,l=g[w]()>o;if(f||l||!(await xi(i,c)||c===0)){if(await xi(i,a),l)return"timeout";break}}if(Vo(i,s))return"found"}return!n&&Vo(jo(),s)?"found":"missing"}function Cd(e){const t=Gt(e)[Pe](" ")[$](hf)[G]("\\\\s*"),[n,o]=[/^[a-z\\d]/,/[a-z\\d]$/][$](s=>s[d](Gt(e)));return new rt(`${n?"(?<![a-z\\\\d])":""}${t}${o?"(?![a-z\\\\d])":""}`)}function Vo(e,t){const n=E(e,"[aria-label]")[$](a=>a[A]("aria-label")),o=E(e,"*")[p](a=>qn(a)&&R(a)),s=[H(e),...o[$](H),...n][G](" ");return t[d](Gt(s))?(o[yt](a=>t[d](Gt(H(a))))?.[Ln]({block:"nearest",behavior:"instant"}),!0):!1}async function xi(e,t){const[n,o]=[e[ce],e[We]];if(Xo(e,t),e[We]===o)return!1;for(let s=0;s<Ad&&e[ce]===n;s++)await fn();return!0}var Xo=(e,t)=>e[cf]({top:t,behavior:"instant"}),Md={...di,...mi,...Ti,aim:Ro,dropPoint:Cl,popupOver:Io,calendarButton:Wl,isCalendarLeftOpen:jl,calendarMove:Hl,dateAsTyped:Pl,findAll:E,follow:vf,isShown:R,textOf:H,fileInputNear:vd,fileInputOf:Od,giveFile:_d,blankPoint:Sl,dialogAround:Co,isOpen:ml,openerOf:Qs,splitValue:yi},Li;function Rd(e){Li??=Id(e),Go()}function Go(){nt[q](document)||Li?.(document),Bu()}function Id({[ff]:e,[uf]:t,[lf]:n}){e&&Jn(new Date(e[y]>10?e:`${e}T00:00`)[df]()-t),n!==void 0&&_f(n),Bf(),Lf(),tl(),Yf(),bu(),vu(),wf(),Fu(),yl(),xu(),ol();const o=au(s=>{nt[oe](s),Tu(s)});return Gu(),o}async function Pd(e){return Re[fr]({value:await e},function(t){return this[t]})}var Dd={start:Rd,toJson:Pd,begin(){Go(),kl()},settle(e,t){return Go(),io(()=>pl(e,t))},awaitAnswer:(e,t)=>io(()=>hl(e,t)),changeWithin:e=>io(()=>Ol(e)),closeOverlay:Hu,overlayKindAround:cn,highlight:xs,highlightText:Su,removeHighlight:Eu,nextFrame:fn,shiftClock:Jn,skipTime:e=>Wf(e,xo),sessionEntries:()=>se[yf](sessionStorage)[te](([e,t])=>e===Qn?[]:{name:e,value:t}),route:rl,takeChooser:Au,...Md};"specgateAgent"in window||se[Jo](window,"specgateAgent",{value:Dd})})()}})();\n';

// src/drivers/browser/storage.ts
function storageStateOf(identity) {
  return { cookies: identity?.cookies ?? [], origins: identity?.origins ?? [] };
}
function initialState(identity, policy) {
  return { ...storageStateOf(identity), ...scriptedLocalStorage(identity, policy) && { origins: [] } };
}
function firstLoadScript(identity, policy) {
  const stores = {
    localStorage: identity && scriptedLocalStorage(identity, policy),
    sessionStorage: identity?.sessionStorage
  };
  const loops = Object.entries(stores).flatMap(
    ([store, entries]) => entries?.length ? `for (const { name, value } of ${JSON.stringify(entries)}) ${store}.setItem(name, value);` : []
  );
  if (loops.length === 0) return void 0;
  const isOnTarget = `window === top && location.origin === ${JSON.stringify(policy.target.origin)}`;
  return `if (${isOnTarget} && !window.navigation?.activation?.from) { ${loops.join(" ")} }`;
}
function scriptedLocalStorage({ origins }, policy) {
  if (origins.length !== 1 || policy.origins.length !== 1) return void 0;
  const { origin, localStorage: localStorage2, ...databases } = origins[0];
  const hasDatabase = Object.values(databases).flat().length > 0;
  return origin === policy.target.origin && !hasDatabase ? localStorage2 : void 0;
}

// src/drivers/browser/context.ts
async function newContext(chromium, policy, options) {
  const { viewport, locale, timezone, ignoreHTTPSErrors } = policy.settings;
  const context = await chromium.newContext({
    viewport,
    locale,
    ignoreHTTPSErrors,
    timezoneId: timezone,
    storageState: options.identity && initialState(options.identity, policy)
  });
  context.setDefaultTimeout(policy.timeout);
  return context;
}
async function addPageScripts(context, policy) {
  const { clock, seed } = policy.settings;
  const setup = { clock, seed, openedAt: Date.now() };
  await context.addInitScript(`${snapshotScript};${agent_default};specgateAgent.start(${JSON.stringify(setup)})`);
}
function settingError(error) {
  const [, setting] = /Invalid (timezone|locale)/i.exec(firstLine(error)) ?? [];
  if (!setting) return void 0;
  const example = setting === "timezone" ? "Europe/Berlin" : "de-DE";
  return new InputError(`browser.${setting}: ${firstLine(error)}. Use a name such as ${example}.`);
}

// src/drivers/browser/analytics.ts
var HOSTS = /(^|\.)((google-analytics|googletagmanager|googlesyndication|analytics\.google|mixpanel|amplitude|hotjar|posthog|fullstory|heapanalytics|bugsnag|cloudflareinsights|vercel-insights|vercel-scripts|browser-intake-datadoghq)\.com|(segment|sentry|plausible|hotjar)\.io|(doubleclick|nr-data|facebook)\.net|clarity\.ms|vercel\.live)$/;
var PATHS = /^\/(_vercel\/(speed-)?insights|cdn-cgi\/rum|\.netlify\/scripts)\b|\/(g\/collect|matomo\.php|piwik\.php|api\/\d+\/envelope\/?|v1\/traces)$/;
function isAnalytics(url) {
  if (!URL.canParse(url)) return false;
  const { hostname, pathname } = new URL(url);
  return HOSTS.test(hostname) || PATHS.test(pathname);
}

// src/drivers/browser/writes.ts
var READING_METHODS = /* @__PURE__ */ new Set(["GET", "HEAD", "OPTIONS"]);
function isWrite(request2) {
  return !READING_METHODS.has(request2.method()) && !isGraphQuery(request2.postData());
}
async function blockWrites(context, isAllowed) {
  await context.route("**", (route, request2) => {
    if (!isWrite(request2) || isAllowed()) return route.continue().catch(() => {
    });
    return route.abort(request2.isNavigationRequest() ? "aborted" : "blockedbyclient").catch(() => {
    });
  });
}
function isGraphQuery(body) {
  const reads = ({ query }) => typeof query === "string" && /^\s*(?:query\b[^{]*|fragment\b[^{]*)?\{/.test(query) && !/\bmutation\b/.test(query);
  try {
    const operations = [JSON.parse(body ?? "")].flat();
    return operations.length > 0 && operations.every(reads);
  } catch {
    return false;
  }
}

// src/drivers/browser/intercept.ts
var RESOURCE_TYPES = ["Document", "XHR", "Fetch"];
var TRANSPORT_HEADERS = /^(?:content-(?:length|encoding)|transfer-encoding)$/i;
var BODY_MS = 5e3;
var sessions = /* @__PURE__ */ new WeakMap();
async function interceptWrites(page, policy, work, respond) {
  const cdp = sessions.get(page) ?? await page.context().newCDPSession(page);
  sessions.set(page, cdp);
  const exchanges = [];
  async function handle({ requestId, request: request2, responseStatusCode: status, responseHeaders = [] }) {
    const { url, method, postData = null } = request2;
    const isOwn = !policy.isOutside(url) && !isAnalytics(url);
    if (isOwn && isWrite({ method: () => method, postData: () => postData })) {
      if (respond) {
        const answer = respond(method);
        exchanges.push({ ...answer, method });
        const response = { responseCode: answer.status, responseHeaders: answer.headers };
        return cdp.send("Fetch.fulfillRequest", { requestId, ...response, body: answer.body.toString("base64") });
      }
      const headers = responseHeaders.filter(({ name }) => !TRANSPORT_HEADERS.test(name));
      if (status) exchanges.push({ method, status, headers, body: await bodyOf(cdp, requestId) });
    }
    return cdp.send("Fetch.continueRequest", { requestId });
  }
  const listener = (paused) => void handle(paused).catch(() => {
  });
  const requestStage = respond ? "Request" : "Response";
  cdp.on("Fetch.requestPaused", listener);
  try {
    const [before] = await Promise.all([
      readStorage(page),
      cdp.send("Fetch.enable", { patterns: RESOURCE_TYPES.map((resourceType) => ({ resourceType, requestStage })) })
    ]);
    const result = await work();
    const after = await readStorage(page);
    const stored = before && after && before.origin === after.origin && before.entries !== after.entries;
    if (stored && respond) await page.evaluate(`(${restoreStorage})(${before.entries})`);
    return { result, exchanges, stored: stored === true };
  } finally {
    await cdp.send("Fetch.disable").catch(() => {
    });
    cdp.off("Fetch.requestPaused", listener);
  }
}
async function bodyOf(cdp, requestId) {
  const found = await within(BODY_MS, cdp.send("Fetch.getResponseBody", { requestId })).catch(() => void 0);
  return Buffer.from(found?.body ?? "", found?.base64Encoded ? "base64" : "utf8");
}
async function readStorage(page) {
  const entries = await page.evaluate("JSON.stringify(Object.entries(localStorage).sort())").catch(() => "");
  return entries ? { origin: new URL(page.url()).origin, entries } : void 0;
}
function restoreStorage(entries) {
  localStorage.clear();
  for (const [name, value] of entries) localStorage.setItem(name, value);
}

// src/drivers/browser/inpage/report.ts
var REPORT_MARK = "specgate-report:";
var OVERLAY_FRAME = "data-specgate-overlay";
var { debug } = console;

// src/drivers/browser/overlays.ts
var MAX_CLICKS = 8;
async function uncover(tabs, ref) {
  if (!ref) return false;
  const own = await withTopElement(tabs.page, ref, (element) => specgateAgent.overlayKindAround(element));
  return dismissOverlays(
    tabs,
    ["consent", "tour", "chat"].filter((kind) => kind !== own)
  );
}
async function dismissOverlays(tabs, kinds) {
  let changed = false;
  for (let clicks = 0; clicks < MAX_CLICKS; clicks++) {
    const { page } = tabs;
    const closer = await tabs.inFrame(page.mainFrame(), (wanted) => specgateAgent.closeOverlay(wanted), kinds);
    if (!closer?.kind) break;
    changed ||= !closer.point && !closer.buttonNames;
    await tabs.begin();
    if (closer.point) await page.mouse.click(closer.point.x, closer.point.y);
    else if (closer.buttonNames && !await clickInFrame(tabs, closer.buttonNames)) break;
    await page.mouse.move(-1, -1);
    if (!await tabs.settle()) break;
    changed = true;
  }
  return changed;
}
async function clickInFrame({ page }, names) {
  const frame = page.locator(`[${OVERLAY_FRAME}]`).last().contentFrame();
  for (const name of names) {
    const button = frame.getByRole("button", { name: new RegExp(name, "i") }).first();
    if (!await button.isVisible()) continue;
    await button.click();
    return true;
  }
  return false;
}

// src/drivers/browser/redact.ts
var OWN_FIELDS = /* @__PURE__ */ new Set(["role", "via", "ref", "states", "type", "look", "colour", "now", "locale"]);
function redactPage(state, secrets) {
  const redact = (value) => {
    if (typeof value === "string") return secrets.redact(value);
    if (Array.isArray(value)) return value.map(redact);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, OWN_FIELDS.has(key) ? item : redact(item)])
    );
  };
  return secrets.spellings.length > 0 ? redact(state) : state;
}

// src/drivers/browser/screenshot.ts
var MARK = "data-specgate-cover";
async function takeScreenshot(page, policy, passwords, { ref, text } = {}) {
  const found = ref && await withTopElement(page, ref, (element) => specgateAgent.highlight(element));
  if (!found && text) await page.evaluate((wanted) => specgateAgent.highlightText(wanted), text);
  const isSecret = (shown2) => passwords.has(shown2) || policy.holdsSecret(shown2);
  const frames = page.frames().filter((frame) => frame.url() !== "");
  const mask = await Promise.all(frames.map((frame) => markSecrets(frame, isSecret)));
  const picture = await page.screenshot({
    type: "jpeg",
    quality: 70,
    caret: "initial",
    mask: mask.flat(),
    maskColor: "#000"
  });
  if (found || text) await page.evaluate(() => specgateAgent.removeHighlight());
  return picture;
}
async function markSecrets(frame, isSecret) {
  const fields = "specgateAgent.findAll(document, 'input[type=password]').length";
  const [seen, passwordFields] = await evaluateJson(
    frame,
    `[(${textsOf})((${contentOf})()), ${fields}]`,
    [[], 0]
  );
  if (passwordFields === 0 && ![...new Set(seen.flat())].some(isSecret)) return [];
  const elements = await frame.evaluateHandle(contentOf);
  const texts = await elements.evaluate(textsOf);
  const found = texts.flatMap(
    (parts, index) => parts.some(isSecret) ? { index, own: parts.slice(0, 3).some(isSecret) } : []
  );
  await elements.evaluate(
    (all, [mark, holders]) => {
      for (const element of all) element.removeAttribute(mark);
      const secret = holders.flatMap(({ index }) => all[index] ?? []);
      for (const { index, own } of holders) {
        let element = all[index];
        if (!own && secret.some((inner) => inner !== element && element?.contains(inner))) continue;
        for (let root = element?.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
          if (root.mode === "closed") element = root.host;
        }
        element?.setAttribute(mark, "");
      }
    },
    [MARK, found]
  );
  return [frame.locator(`[${MARK}], input[type=password]`)];
}
var contentOf = () => specgateAgent.findAll(document, ":not(html, head, head *, script, style, option)");
var textsOf = (all) => all.map((element) => {
  const own = [...element.childNodes].map((node) => node instanceof Text ? node.data : "").join("");
  const { value = "", placeholder = "" } = element;
  const whole = element.textContent.length <= 500 || element.matches("select") ? element.textContent : "";
  return [own, String(value), String(placeholder), whole];
});

// src/drivers/browser/events.ts
var MAX_TEXT_LENGTH = 500;
var MAX_EVENTS_PER_KIND = 20;
var EventLog = class {
  #events = [];
  add(kind, text, details) {
    const alike = this.#events.filter((event) => event.kind === kind);
    if (alike.length >= MAX_EVENTS_PER_KIND || alike.some((event) => event.text === text)) return;
    if (kind === "notice") {
      if (alike.some((event) => event.text.includes(text))) return;
      this.#events = this.#events.filter((event) => event.kind !== kind || !text.includes(event.text));
    }
    this.#events.push({ kind, text, ...details });
  }
  get length() {
    return this.#events.length;
  }
  /** Redacts before it cuts, since half a secret would no longer be recognised. */
  take(secrets) {
    return this.#events.splice(0).map((event) => ({ ...event, text: clip(oneLine(secrets.redact(event.text)), MAX_TEXT_LENGTH) }));
  }
};

// src/drivers/browser/loads.ts
var MEDIA = /* @__PURE__ */ new Set(["image", "font"]);
var CODE = /* @__PURE__ */ new Set(["document", "script", "stylesheet"]);
var OWN_CODE_MS = 1e4;
var OTHER_MS = 1500;
var Loads = class {
  constructor(policy, waits, memory) {
    this.policy = policy;
    this.waits = waits;
    this.memory = memory;
  }
  policy;
  waits;
  memory;
  #timers = /* @__PURE__ */ new Map();
  #workerScripts = /* @__PURE__ */ new Set();
  /** The address of a page that the target has been asked for, and has not delivered. */
  get awaitedPage() {
    return [...this.#timers.keys()].find((request2) => isTabDocument(request2) && this.policy.isTarget(request2.url()))?.url();
  }
  start(request2) {
    const [url, type] = [request2.url(), request2.resourceType()];
    if (!(MEDIA.has(type) || CODE.has(type)) || request2.serviceWorker() || this.#workerScripts.has(url)) return;
    const limited = !isTabDocument(request2);
    if (limited && this.memory.stalledLoads.has(withoutQuery(url))) return;
    const giveUp = () => {
      this.memory.stalledLoads.add(withoutQuery(url));
      this.end(request2);
    };
    const limit = CODE.has(type) && !this.policy.isOutside(url) ? OWN_CODE_MS : OTHER_MS;
    this.#timers.set(request2, limited ? setTimeout(giveUp, limit).unref() : void 0);
    if (MEDIA.has(type)) this.waits.addMedia(request2);
    else this.waits.add(request2);
  }
  finish(request2) {
    this.memory.stalledLoads.delete(withoutQuery(request2.url()));
    this.end(request2);
  }
  end(request2) {
    clearTimeout(this.#timers.get(request2));
    this.#timers.delete(request2);
    this.waits.remove(request2);
  }
  /** Playwright sees the request for a shared worker's script begin, and never sees it end. */
  ignoreWorkerScript(url) {
    this.#workerScripts.add(url);
    for (const request2 of this.#timers.keys()) if (request2.url() === url) this.end(request2);
  }
  /** Stops waiting for the loads of frames that are gone. */
  forget(gone2, except) {
    for (const request2 of this.#timers.keys()) {
      const frame = frameOf2(request2);
      if (request2 !== except && frame && gone2(frame)) this.end(request2);
    }
  }
};
var withoutQuery = (url) => url.replace(/[?#].*/, "");
function frameOf2(request2) {
  try {
    return request2.frame();
  } catch {
    return void 0;
  }
}
function isTabDocument(request2) {
  return request2.isNavigationRequest() && !request2.serviceWorker() && !frameOf2(request2)?.parentFrame();
}

// src/drivers/browser/traffic.ts
var API_CALLS = /* @__PURE__ */ new Set(["fetch", "xhr"]);
var NETWORK_COMPLAINT = /failed to (fetch|load)|network ?(error|request)|load(ing)? .*failed|could not load|websocket|service ?worker|no supported source/i;
var MISSING_SCRIPT = /is not defined|is not a function|of undefined/;
var Traffic = class {
  constructor(policy, log, waits, loads, readOnly) {
    this.policy = policy;
    this.log = log;
    this.waits = waits;
    this.loads = loads;
    this.readOnly = readOnly;
  }
  policy;
  log;
  waits;
  loads;
  readOnly;
  /** Set when the target has failed to serve a page. */
  outage;
  /** The check has cut the network on purpose, so a request that fails for that reason is no incident. */
  wentOffline = false;
  background = new BackgroundCalls();
  #incidents = /* @__PURE__ */ new Map();
  #writes = /* @__PURE__ */ new Map();
  #blocked = /* @__PURE__ */ new Set();
  #documents = /* @__PURE__ */ new WeakMap();
  watch(context) {
    context.on("request", (request2) => this.#onRequest(request2));
    context.on("response", (response) => this.#onResponse(response));
    context.on("requestfinished", (request2) => this.loads.finish(request2));
    context.on("requestfailed", (request2) => this.#onFailure(request2));
  }
  get incidents() {
    return [...this.#incidents].map(([call, incident]) => ({
      ...incident,
      url: this.#shown(incident.url),
      ...this.background.signsOf(call, incident.code)
    }));
  }
  get writes() {
    const shown2 = [...this.#writes.values()].map(({ method, path }) => ({ method, path: this.#shown(path) }));
    return [...new Map(shown2.map((write2) => [`${write2.method} ${write2.path}`, write2])).values()];
  }
  /** The HTTP status of a tab's document, unless a client-side router has moved on to another path. */
  statusOf(frame) {
    const document2 = this.#documents.get(frame);
    return document2?.path === withoutQuery(frame.url()) ? document2.status : void 0;
  }
  isBlocked(url) {
    return this.#blocked.has(url.replace(/#.*/, "")) || this.policy.settings.blockOutside && this.policy.isOutside(url);
  }
  /** Whether an error of the page is likely to be caused by something that Specgate blocked. */
  explains(message) {
    if (this.#blocked.size === 0) return false;
    if (MISSING_SCRIPT.test(message) && this.incidents.some(({ code }) => code === "script-blocked")) return true;
    return NETWORK_COMPLAINT.test(message) || [...this.#blocked].some((url) => message.includes(url));
  }
  noteBlocked(url) {
    this.#blocked.add(url);
    if (this.policy.settings.blockOutside || this.readOnly) return;
    const origin = originOf(url);
    this.log.add("blocked", `A request to ${origin} could have carried a secret, and that is not an allowed origin`);
  }
  /** Starts anew, before a page that failed to load is opened again. */
  forgetIncidents() {
    this.#incidents.clear();
    this.outage = void 0;
  }
  /** The error for a page of the target that did not come. */
  unavailable(url, reason, cause = {}) {
    const symptom = cause.code === "throttled" ? "is limiting requests" : "is not answering";
    const hint = /ERR_CERT_/.test(reason) ? ` ${CERTIFICATE_HINT}` : "";
    const incident = { code: "unavailable", resource: "document", ...cause, url: this.#shown(url) };
    return new TargetUnavailable(`The app at ${this.policy.target.origin} ${symptom} (${reason}).${hint}`, incident);
  }
  #onRequest(request2) {
    const url = request2.url();
    if (isTabDocument(request2) && this.policy.isOutside(url)) {
      this.#blocked.add(url);
      this.#onLeaving(request2);
      return;
    }
    if (!url.startsWith("http") || isAnalytics(url)) return;
    if (isWrite(request2)) this.#writes.set(request2, { method: request2.method(), path: url });
    this.loads.start(request2);
  }
  #onLeaving(request2) {
    const newTab = !frameOf2(request2);
    if (newTab) this.waits.arrive("tab");
    this.log.add(newTab ? "tab" : "blocked", request2.url());
  }
  #onResponse(response) {
    const request2 = response.request();
    const status = response.status();
    const frame = frameOf2(request2);
    if (isTabDocument(request2) && status !== 204 && (status < 300 || status >= 400)) {
      if (/^attachment/i.test(response.headers()["content-disposition"] ?? "")) this.waits.expect("download");
      else if (frame) {
        this.#documents.set(frame, { path: withoutQuery(request2.url()), status });
        this.loads.forget((other) => other.page() === frame.page(), request2);
      }
    }
    if (status < 400 && resourceOf(request2) === "api" && this.policy.isTarget(request2.url()))
      this.background.noteAnswer();
    if (status < 400) return;
    const cause = incidentOf(status, response.headers()["retry-after"]);
    if (cause) this.#noteIncident(request2, cause, `status ${status}`);
    this.#report(request2, `status ${status}`);
  }
  #onFailure(request2) {
    this.loads.end(request2);
    const reason = request2.failure()?.errorText.replace("net::", "") ?? "";
    const url = request2.url();
    if (reason.includes("BLOCKED_BY_CLIENT") || this.policy.settings.blockOutside && this.policy.isOutside(url)) {
      this.#writes.delete(request2);
      if (request2.resourceType() === "script") {
        this.#incidents.set(withoutQuery(url), { code: "script-blocked", resource: "script", url });
      }
      for (let hop = request2.redirectedFrom(); hop; hop = hop.redirectedFrom()) this.#blocked.add(hop.url());
      this.noteBlocked(url);
    } else if (!/ERR_ABORTED|ERR_HTTP_RESPONSE_CODE_FAILURE/.test(reason)) {
      if (!/TOO_MANY_REDIRECTS|UNSAFE_REDIRECT|BLOCKED_BY|ERR_FAILED/.test(reason)) {
        this.#noteIncident(request2, { code: "unavailable" }, reason);
      }
      this.#report(request2, reason);
    }
  }
  #noteIncident(request2, cause, reason) {
    if (this.wentOffline && reason.includes("INTERNET_DISCONNECTED")) return;
    const url = request2.url();
    const resource = resourceOf(request2);
    if (!resource || isAnalytics(url) || this.policy.isOutside(url)) return;
    const call = `${request2.method()} ${withoutQuery(url)}`;
    this.#incidents.set(call, { ...cause, resource, url });
    if (resource === "api") this.background.noteFailure(call, frameOf2(request2)?.url());
    if (resource === "document" && this.policy.isTarget(url)) this.outage = this.unavailable(url, reason, cause);
  }
  #report(request2, reason) {
    if (isAnalytics(request2.url())) return;
    const method = request2.method();
    this.log.add("request", `${method} ${this.policy.show(request2.url())}: ${reason}`, { method });
  }
  #shown(url) {
    return this.policy.secrets.redact(this.policy.show(withoutQuery(url)));
  }
};
function resourceOf(request2) {
  if (isTabDocument(request2)) return "document";
  if (request2.resourceType() === "script") return "script";
  return API_CALLS.has(request2.resourceType()) ? "api" : void 0;
}

// src/drivers/browser/waits.ts
var ARRIVAL_TIMEOUT_MS = 1e4;
var MAX_JOBS = 1e3;
var Memory = class {
  jobs = /* @__PURE__ */ new Map();
  /** The addresses of pictures, scripts and frames that outlasted their wait, and have not arrived since. */
  stalledLoads = /* @__PURE__ */ new Set();
  learn(key, behaviour) {
    if (this.jobs.size >= MAX_JOBS) {
      for (const [old, was] of this.jobs) if (was === "answers") this.jobs.delete(old);
    }
    if (this.jobs.get(key) !== "poll") this.jobs.set(key, behaviour);
  }
};
var Waits = class {
  /** Goes up with every change, so that a caller can tell whether anything happened while it looked elsewhere. */
  revision = 0;
  #pending = /* @__PURE__ */ new Set();
  /** Pictures and fonts. A page may load new ones without end, and their arrival starts nothing. */
  #media = /* @__PURE__ */ new Set();
  /** Announcements less arrivals, which may come in either order. */
  #due = { tab: 0, download: 0 };
  #wake = () => {
  };
  add(job) {
    this.#pending.add(job);
    this.notify();
  }
  addMedia(job) {
    this.#media.add(job);
  }
  remove(job) {
    if (this.#pending.delete(job)) this.notify();
    if (this.#media.delete(job)) this.#wake();
  }
  /** Waits for a promise too. */
  follow(job) {
    this.add(job);
    job.catch(() => {
    }).then(() => this.remove(job));
  }
  expect(arrival) {
    this.#due[arrival]++;
    this.notify();
  }
  arrive(arrival) {
    this.#due[arrival]--;
    this.notify();
  }
  notify() {
    this.revision++;
    this.#wake();
  }
  /** Resolves when nothing is pending. What is still there at `deadline` is given up. */
  async drained(deadline) {
    await this.#waitWhile(() => this.#pending.size > 0, deadline);
    const expecting = () => this.#due.tab > 0 || this.#due.download > 0;
    await this.#waitWhile(expecting, Math.min(deadline, performance.now() + ARRIVAL_TIMEOUT_MS));
    await this.#waitWhile(() => this.#pending.size > 0, deadline);
  }
  /** Resolves when the pictures and fonts that are loading now have arrived. */
  async mediaLoaded(deadline) {
    const loading = [...this.#media];
    await this.#waitWhile(() => loading.some((job) => this.#media.has(job)), deadline);
  }
  clear() {
    this.#pending.clear();
    this.#media.clear();
    this.#due.tab = 0;
    this.#due.download = 0;
  }
  async #waitWhile(holds, deadline) {
    while (holds()) {
      const notified = new Promise((resolve5) => {
        this.#wake = () => resolve5(true);
      });
      const left = deadline - performance.now();
      if (left <= 0 || !await within(left, notified)) this.clear();
    }
  }
};

// src/drivers/browser/tabs.ts
var REPORTED_KINDS = /* @__PURE__ */ new Set(["notice", "validation", "dialog", "tab", "clipboard"]);
var DOWNLOAD_START = 4096;
var Tabs = class {
  constructor(context, policy, memory, readOnly) {
    this.context = context;
    this.policy = policy;
    this.memory = memory;
    this.loads = new Loads(policy, this.#waits, memory);
    this.traffic = new Traffic(policy, this.log, this.#waits, this.loads, readOnly);
    this.traffic.watch(context);
    context.on("page", (page) => this.#onPage(page));
    context.on("dialog", (dialog) => this.#onDialog(dialog));
    context.on("console", (message) => this.#onConsole(message));
    context.on("weberror", (thrown) => this.#onError("crash", String(thrown.error())));
  }
  context;
  policy;
  memory;
  log = new EventLog();
  traffic;
  loads;
  /** When the page last settled, an answer was still under way. */
  unanswered = false;
  /** The kind of overlay that the mouse has pressed a button of since the action began. */
  pressedOverlay;
  /** How to answer a native dialog. */
  answer = {};
  crash;
  #waits = new Waits();
  /** The current one is last. */
  #pages = [];
  #reacted = false;
  #opening = false;
  get page() {
    const page = this.#pages.at(-1);
    if (!page) throw new StepError("unsupported", "The page has closed itself.");
    return page;
  }
  get count() {
    return this.#pages.length;
  }
  /** Opens the first tab, or the first after `closeAll`. `firstScript` runs before the app, on this load alone. */
  async open(url, firstScript) {
    this.#opening = true;
    const page = await this.context.newPage();
    this.#opening = false;
    this.#pages = [page];
    this.#reacted = true;
    const script = firstScript ? await page.addInitScript(firstScript) : void 0;
    await this.navigate(page.goto(url, { waitUntil: "commit" }));
    await script?.dispose();
  }
  async closeAll() {
    await Promise.all(this.context.pages().map((page) => page.close()));
  }
  /** Awaits a navigation. One that fails or is stopped has become an event or an outage. */
  async navigate(navigation2) {
    await navigation2.catch((error) => {
      if (!/net::ERR_|Download is starting|interrupted by another/.test(String(error))) throw error;
    });
  }
  /** Marks the start of an action: only what follows is waited for, and counts as a reaction. */
  async begin() {
    this.#reacted = false;
    this.pressedOverlay = void 0;
    this.traffic.background.nextAction();
    this.#waits.clear();
    await this.inFrames(() => specgateAgent.begin(), void 0);
  }
  /** Waits until the page has done what the action started, and says whether it has reacted at all. */
  async settle() {
    const deadline = performance.now() + this.policy.timeout;
    let reacted = false;
    for (let still = false; !still && performance.now() < deadline; ) {
      await this.#waits.drained(deadline);
      const { revision } = this.#waits;
      const frames = await this.inFrames(([left, history2]) => specgateAgent.settle(left, history2), [
        deadline - performance.now(),
        [...this.memory.jobs]
      ]);
      for (const [key, behaviour] of frames.flatMap((frame) => frame?.lessons ?? [])) this.memory.learn(key, behaviour);
      reacted = frames.some((frame) => frame?.reacted);
      this.unanswered = frames.some((frame) => frame?.unanswered);
      await this.#waits.drained(deadline);
      still = revision === this.#waits.revision && frames.every((frame) => frame && !frame.leaving);
    }
    await this.#waits.mediaLoaded(deadline);
    return reacted || this.#reacted;
  }
  /** Resolves when the page, or else its context, has answered. */
  ping() {
    const page = this.#pages.at(-1);
    return page ? evaluateUntraced(page.mainFrame(), "0") : this.context.cookies();
  }
  /** Runs a function in the app's own frames. A frame whose document is replaced meanwhile gives undefined. */
  inFrames(run, given) {
    const isOwn = (frame) => /^(http|about|blob)/.test(frame.url()) && !this.policy.isOutside(frame.url());
    const frames = this.page.frames().filter((frame) => !frame.parentFrame() || isOwn(frame));
    return Promise.all(frames.map((frame) => this.inFrame(frame, run, given)));
  }
  inFrame(frame, run, given) {
    const call = `(${run})(${JSON.stringify(given)})`;
    return evaluateJson(frame, call, {}).catch((error) => {
      if (this.crash || !this.context.browser()?.isConnected() || !lostDocument(error)) throw error;
      return void 0;
    });
  }
  /** The events so far. An error can be logged before the block that caused it is known, so it is weighed only now. */
  takeEvents() {
    return this.log.take(this.policy.secrets).filter(({ kind, text }) => !((kind === "console" || kind === "crash") && this.traffic.explains(text)));
  }
  #onPage(page) {
    page.on("download", (download) => this.#onDownload(download));
    page.on("crash", () => {
      this.crash = new Outage("browser", "The browser crashed while showing the page.");
      this.#waits.notify();
    });
    page.on("framenavigated", (frame) => {
      this.#reacted ||= !frame.parentFrame();
    });
    page.on("framedetached", (detached) => this.loads.forget((frame) => frame === detached));
    page.on("close", () => {
      this.#pages = this.#pages.filter((other) => other !== page);
      this.loads.forget((frame) => frame.page() === page);
      this.#reacted = true;
      this.#waits.notify();
    });
    if (this.#opening) return;
    this.#waits.arrive("tab");
    const adopt = () => {
      if (!page.url().startsWith("http") || this.policy.isOutside(page.url())) return;
      page.off("framenavigated", adopt);
      this.log.add("tab", this.policy.show(page.url()));
      this.#pages.push(page);
      this.#waits.notify();
    };
    page.on("framenavigated", adopt);
    adopt();
  }
  #onDialog(dialog) {
    const type = dialog.type();
    const dismiss = this.answer.dismiss && type !== "alert";
    const outcome = type === "alert" ? "" : ` (${dismiss ? "dismissed" : "accepted"})`;
    this.log.add("dialog", `${type}: ${dialog.message()}${outcome}`);
    this.#waits.follow(dismiss ? dialog.dismiss() : dialog.accept(this.answer.value ?? dialog.defaultValue()));
  }
  #onConsole(message) {
    const text = message.text();
    if (text.startsWith(REPORT_MARK)) this.#onReport(text.slice(REPORT_MARK.length));
    else if (message.type() === "error" && !text.startsWith("Failed to load resource")) this.#onError("console", text);
  }
  #onError(kind, text) {
    const message = text.replace(/\n\s+at .*/gs, "").replaceAll(this.policy.target.origin, "");
    this.log.add(kind, message);
  }
  #onReport(json) {
    const { kind, text } = parseReport(json);
    if (kind === "coming-download") this.#waits.expect("download");
    else if (kind === "shared-worker") this.loads.ignoreWorkerScript(text);
    else if (kind === "overlay") this.pressedOverlay = text;
    else if (kind === "coming-tab") {
      this.log.add("tab", this.policy.show(text));
      if (text.startsWith("http")) this.#waits.expect("tab");
    } else if (kind && REPORTED_KINDS.has(kind)) this.log.add(kind, text);
  }
  #onDownload(download) {
    this.#waits.arrive("download");
    this.#waits.arrive("tab");
    const name = download.suggestedFilename();
    this.#waits.follow(
      startOf(download).then(
        (start) => this.log.add("download", `${name}: ${start}`),
        () => this.traffic.isBlocked(download.url()) || this.log.add("request", `The download of ${name} failed`)
      )
    );
  }
};
function parseReport(json) {
  try {
    const { kind, text } = JSON.parse(json);
    return { kind, text: String(text) };
  } catch {
    return { text: "" };
  }
}
async function startOf(download) {
  for await (const chunk of await download.createReadStream()) {
    const start = chunk.subarray(0, DOWNLOAD_START);
    return start.includes(0) ? "(binary)" : start.toString();
  }
  return "(empty)";
}

// src/drivers/browser/trace.ts
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join5 } from "node:path";

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flm = /* @__PURE__ */ hMap(flt, 9, 0);
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdm = /* @__PURE__ */ hMap(fdt, 5, 0);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize2 = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize2)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize2)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize2)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize2 || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var wbits = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
};
var wbits16 = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
  d[o + 2] |= v >> 16;
};
var hTree = function(d, mb) {
  var t = [];
  for (var i2 = 0; i2 < d.length; ++i2) {
    if (d[i2])
      t.push({ s: i2, f: d[i2] });
  }
  var s = t.length;
  var t2 = t.slice();
  if (s <= 1) {
    var c = s && t[0].s;
    var v = new u8(c + 1);
    v[c] = 1;
    return { t: v, l: 1 };
  }
  t.sort(function(a, b) {
    return a.f - b.f;
  });
  t.push({ s: -1, f: 25001 });
  var l = t[0], r = t[1], i0 = 0, i1 = 1, i22 = 2;
  t[0] = { s: -1, f: l.f + r.f, l, r };
  while (i1 != s - 1) {
    l = t[t[i0].f < t[i22].f ? i0++ : i22++];
    r = t[i0 != i1 && t[i0].f < t[i22].f ? i0++ : i22++];
    t[i1++] = { s: -1, f: l.f + r.f, l, r };
  }
  var maxSym = t2[0].s;
  for (var i2 = 1; i2 < s; ++i2) {
    if (t2[i2].s > maxSym)
      maxSym = t2[i2].s;
  }
  var tr = new u16(maxSym + 1);
  var mbt = ln(t[i1 - 1], tr, 0);
  if (mbt > mb) {
    var i2 = 0, dt = 0;
    var lft = mbt - mb, cst = 1 << lft;
    t2.sort(function(a, b) {
      return tr[b.s] - tr[a.s] || a.f - b.f;
    });
    for (; i2 < s; ++i2) {
      var i2_1 = t2[i2].s;
      if (tr[i2_1] > mb) {
        dt += cst - (1 << mbt - tr[i2_1]);
        tr[i2_1] = mb;
      } else
        break;
    }
    dt >>= lft;
    while (dt > 0) {
      var i2_2 = t2[i2].s;
      if (tr[i2_2] < mb)
        dt -= 1 << mb - tr[i2_2]++ - 1;
      else
        ++i2;
    }
    for (; i2 >= 0 && dt; --i2) {
      var i2_3 = t2[i2].s;
      if (tr[i2_3] == mb) {
        --tr[i2_3];
        ++dt;
      }
    }
    mbt = mb;
  }
  return { t: new u8(tr), l: mbt };
};
var ln = function(n, l, d) {
  return n.s == -1 ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1)) : l[n.s] = d;
};
var lc = function(c) {
  var s = c.length;
  while (s && !c[--s])
    ;
  var cl = new u16(++s);
  var cli = 0, cln = c[0], cls = 1;
  var w = function(v) {
    cl[cli++] = v;
  };
  for (var i2 = 1; i2 <= s; ++i2) {
    if (c[i2] == cln && i2 != s)
      ++cls;
    else {
      if (!cln && cls > 2) {
        for (; cls > 138; cls -= 138)
          w(32754);
        if (cls > 2) {
          w(cls > 10 ? cls - 11 << 5 | 28690 : cls - 3 << 5 | 12305);
          cls = 0;
        }
      } else if (cls > 3) {
        w(cln), --cls;
        for (; cls > 6; cls -= 6)
          w(8304);
        if (cls > 2)
          w(cls - 3 << 5 | 8208), cls = 0;
      }
      while (cls--)
        w(cln);
      cls = 1;
      cln = c[i2];
    }
  }
  return { c: cl.subarray(0, cli), n: s };
};
var clen = function(cf, cl) {
  var l = 0;
  for (var i2 = 0; i2 < cl.length; ++i2)
    l += cf[i2] * cl[i2];
  return l;
};
var wfblk = function(out, pos, dat) {
  var s = dat.length;
  var o = shft(pos + 2);
  out[o] = s;
  out[o + 1] = s >> 8;
  out[o + 2] = out[o] ^ 255;
  out[o + 3] = out[o + 1] ^ 255;
  for (var i2 = 0; i2 < s; ++i2)
    out[o + i2 + 4] = dat[i2];
  return (o + 4 + s) * 8;
};
var wblk = function(dat, out, final, syms, lf, df, eb, li, bs, bl, p) {
  wbits(out, p++, final);
  ++lf[256];
  var _a2 = hTree(lf, 15), dlt = _a2.t, mlb = _a2.l;
  var _b2 = hTree(df, 15), ddt = _b2.t, mdb = _b2.l;
  var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
  var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
  var lcfreq = new u16(19);
  for (var i2 = 0; i2 < lclt.length; ++i2)
    ++lcfreq[lclt[i2] & 31];
  for (var i2 = 0; i2 < lcdt.length; ++i2)
    ++lcfreq[lcdt[i2] & 31];
  var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
  var nlcc = 19;
  for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc)
    ;
  var flen = bl + 5 << 3;
  var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
  var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
  if (bs >= 0 && flen <= ftlen && flen <= dtlen)
    return wfblk(out, p, dat.subarray(bs, bs + bl));
  var lm, ll, dm, dl;
  wbits(out, p, 1 + (dtlen < ftlen)), p += 2;
  if (dtlen < ftlen) {
    lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
    var llm = hMap(lct, mlcb, 0);
    wbits(out, p, nlc - 257);
    wbits(out, p + 5, ndc - 1);
    wbits(out, p + 10, nlcc - 4);
    p += 14;
    for (var i2 = 0; i2 < nlcc; ++i2)
      wbits(out, p + 3 * i2, lct[clim[i2]]);
    p += 3 * nlcc;
    var lcts = [lclt, lcdt];
    for (var it = 0; it < 2; ++it) {
      var clct = lcts[it];
      for (var i2 = 0; i2 < clct.length; ++i2) {
        var len = clct[i2] & 31;
        wbits(out, p, llm[len]), p += lct[len];
        if (len > 15)
          wbits(out, p, clct[i2] >> 5 & 127), p += clct[i2] >> 12;
      }
    }
  } else {
    lm = flm, ll = flt, dm = fdm, dl = fdt;
  }
  for (var i2 = 0; i2 < li; ++i2) {
    var sym = syms[i2];
    if (sym > 255) {
      var len = sym >> 18 & 31;
      wbits16(out, p, lm[len + 257]), p += ll[len + 257];
      if (len > 7)
        wbits(out, p, sym >> 23 & 31), p += fleb[len];
      var dst = sym & 31;
      wbits16(out, p, dm[dst]), p += dl[dst];
      if (dst > 3)
        wbits16(out, p, sym >> 5 & 8191), p += fdeb[dst];
    } else {
      wbits16(out, p, lm[sym]), p += ll[sym];
    }
  }
  wbits16(out, p, lm[256]);
  return p + ll[256];
};
var deo = /* @__PURE__ */ new i32([65540, 131080, 131088, 131104, 262176, 1048704, 1048832, 2114560, 2117632]);
var et = /* @__PURE__ */ new u8(0);
var dflt = function(dat, lvl, plvl, pre, post2, st) {
  var s = st.z == null ? dat.length : st.z;
  var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7e3)) + post2);
  var w = o.subarray(pre, o.length - post2);
  var lst = st.l;
  var pos = (st.r || 0) & 7, wi = st.w || 0;
  if (lvl) {
    if (pos)
      w[0] = st.r >> 3;
    var opt = deo[lvl - 1];
    var n = opt >> 13, c = opt & 8191;
    var msk_1 = (1 << plvl) - 1;
    var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
    var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
    var hsh = function(i3) {
      return (dat[i3] ^ dat[i3 + 1] << bs1_1 ^ dat[i3 + 2] << bs2_1) & msk_1;
    };
    var syms = new i32(25e3);
    var lf = new u16(288), df = new u16(32);
    var lc_1 = 0, eb = 0, i2 = st.i || 0, li = 0, bs = wi;
    for (; i2 + 2 < s; ++i2) {
      var hv = hsh(i2);
      var imod = i2 & 32767, pimod = head[hv];
      prev[imod] = pimod;
      head[hv] = imod;
      if (wi <= i2) {
        var rem = s - i2;
        if ((lc_1 > 7e3 || li > 24576) && (rem > 423 || !lst)) {
          pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i2 - bs, pos);
          li = lc_1 = eb = 0, bs = i2;
          for (var j = 0; j < 286; ++j)
            lf[j] = 0;
          for (var j = 0; j < 30; ++j)
            df[j] = 0;
        }
        var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
        if (rem > 2 && hv == hsh(i2 - dif)) {
          var maxn = Math.min(n, rem) - 1;
          var maxd = Math.min(32767, i2);
          var ml = Math.min(258, rem);
          while (dif <= maxd && --ch_1 && imod != pimod) {
            if (dat[i2 + l] == dat[i2 + l - dif]) {
              var nl = 0;
              for (; nl < ml && dat[i2 + nl] == dat[i2 + nl - dif]; ++nl)
                ;
              if (nl > l) {
                l = nl, d = dif;
                if (nl > maxn)
                  break;
                var mmd = Math.min(dif, nl - 2);
                var md = 0;
                for (var j = 0; j < mmd; ++j) {
                  var ti = i2 - dif + j & 32767;
                  var pti = prev[ti];
                  var cd = ti - pti & 32767;
                  if (cd > md)
                    md = cd, pimod = ti;
                }
              }
            }
            imod = pimod, pimod = prev[imod];
            dif += imod - pimod & 32767;
          }
        }
        if (d) {
          syms[li++] = 268435456 | revfl[l] << 18 | revfd[d];
          var lin = revfl[l] & 31, din = revfd[d] & 31;
          eb += fleb[lin] + fdeb[din];
          ++lf[257 + lin];
          ++df[din];
          wi = i2 + l;
          ++lc_1;
        } else {
          syms[li++] = dat[i2];
          ++lf[dat[i2]];
        }
      }
    }
    for (i2 = Math.max(i2, wi); i2 < s; ++i2) {
      syms[li++] = dat[i2];
      ++lf[dat[i2]];
    }
    pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i2 - bs, pos);
    if (!lst) {
      st.r = pos & 7 | w[pos / 8 | 0] << 3;
      pos -= 7;
      st.h = head, st.p = prev, st.i = i2;
    }
  } else {
    var z = Math.max(s, wi + lst);
    for (var i2 = wi; i2 < z; i2 += 65535) {
      var e = i2 + 65535;
      if (e >= s) {
        w[pos / 8 | 0] = lst;
        e = s;
      }
      pos = wfblk(w, pos + 1, dat.subarray(i2, e));
    }
    st.i = s;
  }
  return slc(o, 0, pre + shft(pos) + post2);
};
var crct = /* @__PURE__ */ (function() {
  var t = new Int32Array(256);
  for (var i2 = 0; i2 < 256; ++i2) {
    var c = i2, k = 9;
    while (--k)
      c = (c & 1 && -306674912) ^ c >>> 1;
    t[i2] = c;
  }
  return t;
})();
var crc = function() {
  var c = -1;
  return {
    p: function(d) {
      var cr = c;
      for (var i2 = 0; i2 < d.length; ++i2)
        cr = crct[cr & 255 ^ d[i2]] ^ cr >>> 8;
      c = cr;
    },
    d: function() {
      return ~c;
    }
  };
};
var dopt = function(dat, opt, pre, post2, st) {
  if (!st) {
    st = { l: 1 };
    if (opt.dictionary) {
      var dict = opt.dictionary.subarray(-32768);
      var newDat = new u8(dict.length + dat.length);
      newDat.set(dict);
      newDat.set(dat, dict.length);
      dat = newDat;
      st.w = dict.length;
    }
  }
  return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20 : 12 + opt.mem, pre, post2, st);
};
var mrg = function(a, b) {
  var o = {};
  for (var k in a)
    o[k] = a[k];
  for (var k in b)
    o[k] = b[k];
  return o;
};
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
var wbytes = function(d, b, v) {
  for (; v; ++b)
    d[b] = v, v >>>= 8;
};
var wbytes8 = function(d, b, v) {
  for (; v; ++b)
    v -= d[b] = v % 256, v /= 256;
};
function deflateSync(data, opts) {
  return dopt(data, opts || {}, 0, 0);
}
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var fltn = function(d, p, t, o) {
  for (var k in d) {
    var val = d[k], n = p + k, op = o;
    if (Array.isArray(val))
      op = mrg(o, val[1]), val = val[0];
    if (ArrayBuffer.isView(val))
      t[n] = [val, op];
    else {
      t[n += "/"] = [new u8(0), op];
      fltn(val, n, t, o);
    }
  }
};
var te = typeof TextEncoder != "undefined" && /* @__PURE__ */ new TextEncoder();
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strToU8(str, latin1) {
  if (latin1) {
    var ar_1 = new u8(str.length);
    for (var i2 = 0; i2 < str.length; ++i2)
      ar_1[i2] = str.charCodeAt(i2);
    return ar_1;
  }
  if (te)
    return te.encode(str);
  var l = str.length;
  var ar = new u8(str.length + (str.length >> 1));
  var ai = 0;
  var w = function(v) {
    ar[ai++] = v;
  };
  for (var i2 = 0; i2 < l; ++i2) {
    if (ai + 5 > ar.length) {
      var n = new u8(ai + 8 + (l - i2 << 1));
      n.set(ar);
      ar = n;
    }
    var c = str.charCodeAt(i2);
    if (c < 128 || latin1)
      w(c);
    else if (c < 2048)
      w(192 | c >> 6), w(128 | c & 63);
    else if (c > 55295 && c < 57344)
      c = 65536 + ((c & 1023) << 10) | str.charCodeAt(++i2) & 1023, w(240 | c >> 18), w(128 | c >> 12 & 63), w(128 | c >> 6 & 63), w(128 | c & 63);
    else
      w(224 | c >> 12), w(128 | c >> 6 & 63), w(128 | c & 63);
  }
  return slc(ar, 0, ai);
}
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
var exfl = function(ex) {
  var le = 0;
  if (ex) {
    for (var k in ex) {
      var l = ex[k].length;
      le += l + 4;
    }
  }
  if (le > 65535)
    err(9);
  return le;
};
var z64es = function(su, sc, lh) {
  return Math.max(su, sc, lh) > 4294967295 ? lh < 0 ? 20 : 28 : 0;
};
var wzh = function(d, b, f, fn, u, c, ce, co) {
  var fl2 = fn.length, col = co && co.length;
  var ex = f.extra, su = f.size;
  if (ex && ex[1])
    err(9);
  wbytes(d, b, ce >= 0 ? 33639248 : 67324752), b += 4;
  if (ce >= 0)
    d[b++] = 20, d[b++] = f.os;
  d[b] = 20, b += 2;
  d[b++] = f.flag << 1 | (c < 0 && 8), d[b++] = u && 8;
  d[b++] = f.compression, d[b++] = f.compression >> 8;
  var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
  if (y < 0 || y > 119)
    err(10);
  wbytes(d, b, y << 25 | dt.getMonth() + 1 << 21 | dt.getDate() << 16 | dt.getHours() << 11 | dt.getMinutes() << 5 | dt.getSeconds() >> 1), b += 4;
  if (c >= 0) {
    var z64s = z64es(su, c, ce);
    if (z64s) {
      var z64e = new u8(z64s - 4);
      ex = mrg(ex || {}, { 1: z64e });
      wbytes8(z64e, 0, su);
      wbytes8(z64e, 8, c);
      if (ce >= 0) {
        wbytes8(z64e, 16, ce);
        ce = 4294967295;
      }
      su = c = 4294967295;
    }
    wbytes(d, b, f.crc);
    wbytes(d, b + 4, c);
    wbytes(d, b + 8, su);
  }
  wbytes(d, b + 12, fl2);
  wbytes(d, b + 14, exfl(ex)), b += 16;
  if (ce >= 0) {
    wbytes(d, b, col);
    wbytes(d, b + 6, f.attrs);
    wbytes(d, b + 10, ce), b += 14;
  }
  d.set(fn, b);
  b += fl2;
  for (var k in ex) {
    var exf = ex[k], l = exf.length;
    wbytes(d, b, +k);
    wbytes(d, b + 2, l);
    d.set(exf, b + 4), b += 4 + l;
  }
  if (col)
    d.set(co, b), b += col;
  return b;
};
var zfl = function(c, e) {
  return c > 65535 || e > 4294967295 ? 98 : 22;
};
var wzf = function(o, b, p, c, d, e) {
  if (c > 65535 || e > 4294967295) {
    wbytes(o, b, 101075792);
    o[b + 4] = 44;
    o[b + 12] = o[b + 14] = 45;
    wbytes8(o, b + 24, c);
    wbytes8(o, b + 32, c);
    wbytes8(o, b + 40, d);
    wbytes8(o, b + 48, e);
    wbytes(o, b + 56, 117853008);
    wbytes8(o, b + 64, b + p);
    o[b + 72] = 1;
    c = 65535, d = e = 4294967295, b += 76;
  }
  wbytes(o, b, 101010256);
  wbytes(o, b + 8, c);
  wbytes(o, b + 10, c);
  wbytes(o, b + 12, d);
  wbytes(o, b + 16, e);
};
function zipSync(data, opts) {
  if (!opts)
    opts = {};
  var r = /* @__PURE__ */ Object.create(null);
  var files = [];
  fltn(data, "", r, opts);
  var o = 0;
  var tot = 0;
  for (var fn in r) {
    var _a2 = r[fn], file = _a2[0], p = _a2[1];
    var compression = p.level == 0 ? 0 : 8;
    var f = strToU8(fn), s = f.length;
    var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
    var exl = exfl(p.extra);
    if (s > 65535)
      err(11);
    if (ms > 65535)
      err(15);
    var d = compression ? deflateSync(file, p) : file, l = d.length;
    var c = crc();
    c.p(file);
    files.push(mrg(p, {
      size: file.length,
      crc: c.d(),
      c: d,
      f,
      m,
      u: s != fn.length || m && com.length != ms,
      o,
      compression
    }));
    var linc = 30 + s + exl + z64es(file.length, l, -1) + l;
    tot += linc + 46 + s + exl + z64es(file.length, l, o) + ms;
    o += linc;
  }
  var out = new u8(tot + zfl(files.length, o)), oe = o, cdl = tot - o;
  for (var i2 = 0; i2 < files.length; ++i2) {
    var f = files[i2];
    out.set(f.c, wzh(out, f.o, f, f.f, f.u, f.c.length, -1));
    o = wzh(out, o, f, f.f, f.u, f.c.length, f.o, f.m);
  }
  wzf(out, o, 0, files.length, cdl, oe);
  return out;
}
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/drivers/browser/trace.ts
var REDACTED = "[redacted]";
var CREDENTIAL_HEADER = /^(set-cookie|cookie|(proxy-)?authorization)$/i;
var EVENT_FILE = /\.(trace|network)$/;
async function saveScrubbedTrace(context, path, secrets, passwords) {
  const folder = await mkdtemp(join5(tmpdir(), "specgate-trace-"));
  try {
    const raw = join5(folder, "trace.zip");
    await context.tracing.stop({ path: raw });
    const hidden = new Secrets();
    for (const value of [...secrets.spellings, ...passwords]) hidden.hide(value);
    hideIdentity(hidden, await context.storageState());
    await writeAtomic(path, scrub(await readFile(raw), hidden));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
function scrub(archive, hidden) {
  const files = Object.entries(unzipSync(archive)).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes) }));
  for (const { name, bytes } of files) {
    if (EVENT_FILE.test(name)) mapEvents(bytes, (key, value) => noteCookies(key, value, hidden));
  }
  const scrubbed = files.map(({ name, bytes }) => [
    name,
    EVENT_FILE.test(name) ? mapEvents(bytes, (key, value) => scrubValue(key, value, hidden)) : scrubResource(bytes, hidden)
  ]);
  return zipSync(Object.fromEntries(scrubbed), { level: 1 });
}
function mapEvents(bytes, map) {
  const lines = bytes.toString().split("\n");
  return Buffer.from(lines.map((line) => line && JSON.stringify(JSON.parse(line, map))).join("\n"));
}
var isCookieList = (key, value) => key === "cookies" && Array.isArray(value) && value.every((cookie) => typeof cookie?.value === "string");
function noteCookies(key, value, hidden) {
  if (isCookieList(key, value)) hideCookies(hidden, value);
  return value;
}
function scrubValue(key, value, hidden) {
  if (typeof value === "string") return key === "type" ? value : hidden.redact(value);
  if (key === "storageState") return void 0;
  if (isCookieList(key, value)) return value.map((cookie) => ({ ...cookie, value: REDACTED }));
  const { name } = value ?? {};
  return typeof name === "string" && CREDENTIAL_HEADER.test(name) ? { name, value: REDACTED } : value;
}
function scrubResource(bytes, hidden) {
  const found = hidden.spellings.filter((spelling) => bytes.includes(spelling)).sort((a, b) => b.length - a.length);
  if (found.length === 0) return bytes;
  const text = found.reduce(
    (rest, spelling) => rest.replaceAll(Buffer.from(spelling).toString("latin1"), REDACTED),
    bytes.toString("latin1")
  );
  return Buffer.from(text, "latin1");
}

// src/drivers/browser/watchdog.ts
var PING_INTERVAL_MS = 1e3;
var MAX_WAITS = 6;
var DECLINED = /^(elementHandle|locator|keyboard|mouse|page)\.(?!evaluate)\w+: (?!(Type|Reference|Range|Syntax)Error)/;
var Hung = class extends Error {
};
var Watchdog = class {
  constructor(tabs, policy, browserOutage) {
    this.tabs = tabs;
    this.policy = policy;
    this.browserOutage = browserOutage;
  }
  tabs;
  policy;
  browserOutage;
  /** `extraMs` is time that the operation has been asked to take. */
  async run(operation, extraMs = 0) {
    const outage = () => this.browserOutage() ?? this.tabs.crash ?? this.tabs.traffic.outage;
    try {
      const result = await this.#unlessHung(operation(), extraMs);
      if (!outage()) return result;
    } catch (error) {
      if (!outage()) throw this.#classify(error);
    }
    throw outage();
  }
  /** An operation may take long for good reasons, so the tighter limit is on how long the page does not answer. */
  async #unlessHung(operation, extraMs) {
    const { timeout } = this.policy;
    const deadline = performance.now() + timeout * MAX_WAITS + extraMs;
    const done = Promise.allSettled([operation]);
    while (!await within(PING_INTERVAL_MS, done)) {
      const answered = await within(timeout, Promise.race([done, Promise.allSettled([this.tabs.ping()])]));
      if (!answered || performance.now() > deadline) throw new Hung();
    }
    return operation;
  }
  #classify(error) {
    const { secrets, settings } = this.policy;
    if (error instanceof Outage || error instanceof DriverError) return error;
    if (error instanceof StepError) return new StepError(error.kind, secrets.redact(error.message));
    const reason = secrets.redact(firstLine(error));
    if (error instanceof Hung || /^Timeout \d+ms/.test(reason)) {
      const silence = `no answer in ${settings.timeoutSeconds} s`;
      const page = this.tabs.loads.awaitedPage;
      return page ? this.tabs.traffic.unavailable(page, silence) : new StepError("unsupported", `The page hangs (${silence}).`);
    }
    if (lostDocument(error) || /not attached/.test(reason))
      return new StepError("gone", "The control has left the page.");
    if (DECLINED.test(messageOf(error))) return new StepError("unsupported", reason);
    return new DriverError(`Specgate's own browser code failed, through no fault of the app: ${reason}`);
  }
};

// src/drivers/browser/session.ts
var CLOSE_MS = 15e3;
var MAX_READS = 5;
var CHANGE_SLICE_MS = 200;
var BrowserSession = class _BrowserSession {
  constructor(host, context, options) {
    this.host = host;
    this.context = context;
    this.options = options;
    this.expectTimeout = host.policy.settings.expectSeconds * 1e3;
    this.#tabs = new Tabs(context, host.policy, host.memory, options.readOnly ?? false);
    this.#watchdog = new Watchdog(this.#tabs, host.policy, () => outageOf(host));
  }
  host;
  context;
  options;
  opening = { events: [], reacted: true };
  expectTimeout;
  #tabs;
  #watchdog;
  /** What was typed into password fields. It is no secret elsewhere: a made-up password may be an ordinary word. */
  #passwords = /* @__PURE__ */ new Set();
  /** The kinds of overlay that the check itself has used. Closing one unasked could hide that the app failed to. */
  #overlaysUsed = /* @__PURE__ */ new Set();
  #mayWrite = false;
  static async open(host, options) {
    const { chromium, policy } = host;
    const url = addressOf(options.path ?? policy.target.href, policy);
    if (options.identity) hideIdentity(policy.secrets, options.identity);
    const context = await orOutage(newContext(chromium, policy, options)).catch((error) => {
      throw outageOf(host) ?? new Outage("browser", policy.secrets.redact(`Could not open a page: ${firstLine(error)}`));
    });
    const session = new _BrowserSession(host, context, options);
    try {
      session.opening = await session.#watchdog.run(() => session.#start(url));
      return session;
    } catch (error) {
      await session.close();
      throw settingError(error) ?? error;
    }
  }
  get incidents() {
    return this.#tabs.traffic.incidents;
  }
  get writes() {
    return this.#tabs.traffic.writes;
  }
  read() {
    const { target, secrets } = this.host.policy;
    const { traffic } = this.#tabs;
    return this.#watchdog.run(async () => {
      for (let reads = 1; ; reads++) {
        try {
          const { page } = this.#tabs;
          const state = await readPage(page, { origin: target.origin, isBlocked: (url) => traffic.isBlocked(url) });
          const status = traffic.statusOf(page.mainFrame());
          return { ...redactPage(state, secrets), ...status && { status } };
        } catch (error) {
          if (reads === MAX_READS || !lostDocument(error)) throw error;
          await this.#tabs.settle();
        }
      }
    });
  }
  perform(action) {
    const tabs = this.#tabs;
    const act2 = async () => {
      await Promise.all([tabs.begin(), this.host.guard.refresh()]);
      tabs.answer = action;
      await perform(action, { tabs, policy: this.host.policy, passwords: this.#passwords });
    };
    return this.#watchdog.run(async () => {
      await act2().catch(async (error) => {
        const refused2 = error instanceof StepError && error.kind === "refused";
        if (!refused2 || !await uncover(tabs, action.on)) throw error;
        await act2();
      });
      const effects = await this.#effects();
      if (!tabs.pressedOverlay) return effects;
      this.#overlaysUsed.add(tabs.pressedOverlay);
      return { ...effects, optional: true };
    });
  }
  nextChange(milliseconds) {
    const deadline = performance.now() + milliseconds;
    return this.#watchdog.run(async () => {
      do {
        const slice = Math.min(deadline - performance.now(), CHANGE_SLICE_MS);
        const changes = await this.#tabs.inFrames((time) => specgateAgent.changeWithin(time), slice);
        if (this.#tabs.log.length > 0 || changes.some((changed) => changed === true || changed === void 0))
          return this.#effects();
      } while (performance.now() < deadline);
      return false;
    }, milliseconds);
  }
  async awaitAnswer() {
    const tabs = this.#tabs;
    if (!tabs.unanswered) return false;
    const limits = [this.expectTimeout, Math.max(this.expectTimeout, this.host.policy.timeout)];
    const deadline = performance.now() + this.expectTimeout;
    return this.#watchdog.run(async () => {
      do {
        await tabs.inFrames((given) => specgateAgent.awaitAnswer(given[0], given[1]), limits);
        await tabs.settle();
      } while (tabs.unanswered && performance.now() < deadline);
      return this.#effects();
    }, limits[1]);
  }
  dismissOverlay() {
    const kinds = ["consent", "tour"].filter((kind) => !this.#overlaysUsed.has(kind));
    return this.#watchdog.run(
      async () => await dismissOverlays(this.#tabs, kinds) && { events: this.#tabs.takeEvents(), reacted: false }
    );
  }
  async writing(work) {
    this.#mayWrite = true;
    await work().finally(() => {
      this.#mayWrite = false;
    });
  }
  interceptWrites(work, respond) {
    return this.#watchdog.run(() => interceptWrites(this.#tabs.page, this.host.policy, work, respond));
  }
  identity() {
    const { policy } = this.host;
    return this.#watchdog.run(async () => {
      const { page } = this.#tabs;
      const entries = policy.isTarget(page.url()) ? await evaluateJson(page.mainFrame(), "specgateAgent.sessionEntries()") : [];
      const identity = { ...await this.context.storageState({ indexedDB: true }), sessionStorage: entries };
      hideIdentity(policy.secrets, identity);
      return identity;
    });
  }
  become(identity) {
    return this.#watchdog.run(async () => {
      const { policy } = this.host;
      const here = this.#tabs.page.url();
      if (identity) hideIdentity(policy.secrets, identity);
      await this.#tabs.closeAll();
      await this.context.setStorageState(storageStateOf(identity));
      return this.#load(policy.isTarget(here) ? here : policy.target.href, identity);
    });
  }
  screenshot(highlight) {
    return this.#watchdog.run(() => takeScreenshot(this.#tabs.page, this.host.policy, this.#passwords, highlight));
  }
  saveTrace(path) {
    return this.#watchdog.run(() => saveScrubbedTrace(this.context, path, this.host.policy.secrets, this.#passwords));
  }
  async close() {
    await within(CLOSE_MS, Promise.allSettled([this.context.close()]));
  }
  async #start(url) {
    const { policy } = this.host;
    await addPageScripts(this.context, policy);
    if (this.options.readOnly) await blockWrites(this.context, () => this.#mayWrite);
    await guardSockets(this.context, policy, (stopped) => this.#tabs.traffic.noteBlocked(stopped));
    if (this.options.trace) await this.context.tracing.start({ snapshots: true });
    return this.#load(url, this.options.identity);
  }
  /** Opens a new tab, again and again while the target is briefly throttled or unavailable. */
  async #load(url, identity) {
    const { guard, policy, signal } = this.host;
    const tabs = this.#tabs;
    const deadline = performance.now() + policy.timeout;
    await guard.refresh();
    for (let attempt = 0; ; attempt++) {
      await tabs.open(url, firstLoadScript(identity, policy));
      const effects = await this.#effects();
      const delay = tabs.traffic.outage && nextRetry(attempt, tabs.traffic.outage.incident, deadline);
      if (!delay) {
        const left = tabs.page.url() === "about:blank" && effects.events.find(({ kind }) => kind === "blocked");
        if (left) throw redirectedAway(left.text);
        return effects;
      }
      await tabs.closeAll();
      await sleep7(delay, void 0, { signal });
      tabs.traffic.forgetIncidents();
    }
  }
  async #effects() {
    const reacted = await this.#tabs.settle();
    hideCookies(this.host.policy.secrets, await this.context.cookies());
    const events = this.#tabs.takeEvents();
    return { events, reacted: reacted || events.some(({ kind }) => kind !== "console" && kind !== "crash") };
  }
};
function redirectedAway(url) {
  return new Outage(
    "target",
    `The app sends its visitors to ${new URL(url).origin}, which is not an allowed origin. Add it to browser.allowedOrigins, or set browser.headers if the preview is protected.`
  );
}
function outageOf({ signal, chromium }) {
  if (signal?.aborted) return interrupted();
  return chromium.isConnected() ? void 0 : new Outage("browser", "The browser crashed or was disconnected.");
}

// src/drivers/browser/launch.ts
var CLOSE_MS2 = 3e4;
async function launchBrowser({ url, settings, secrets, signal }) {
  const policy = new Policy(url, settings, secrets);
  hideHeaders(secrets, settings.headers);
  const memory = new Memory();
  let closed = false;
  async function start() {
    if (closed || signal?.aborted) throw interrupted();
    const chromium = await startChromium(policy);
    return { chromium, guard: await orOutage(Guard.install(chromium, policy)) };
  }
  let running = start();
  async function alive() {
    const known = running;
    const current = await known.catch(() => void 0);
    if (current?.chromium.isConnected()) return current;
    if (running === known) running = start();
    return running;
  }
  async function close() {
    closed = true;
    signal?.removeEventListener("abort", close);
    await within(CLOSE_MS2, Promise.allSettled([running.then(({ chromium }) => chromium.close())]));
  }
  signal?.addEventListener("abort", close);
  await running;
  return {
    open: async (options) => BrowserSession.open({ ...await alive(), policy, memory, signal }, options),
    close
  };
}

// src/tester/session-pool.ts
import { setTimeout as sleep10 } from "node:timers/promises";

// src/utils/matching/days.ts
import { randomInt } from "node:crypto";
var BASE = `date|freeDate|next(?:${WEEKDAYS.join("|")})`;
var DATE3 = new RegExp(
  `\\{\\{(${BASE})([+-]\\d{1,5})?(?:=(\\d{4}-(?:0\\d|1[0-2])-[0-3]\\d))?(?:\\|([^{}]+))?\\}\\}`,
  "g"
);
var NEAR_DAYS = 730;
var Days = class {
  /** `now` is the page's own clock, which may be shifted. `shown` gives all the text that the page has held. */
  constructor(now, shown2, locale = () => void 0) {
    this.shown = shown2;
    this.locale = locale;
    this.#today = dayOf(now);
    this.#drawn.set("date", this.#today);
  }
  shown;
  locale;
  #today;
  /** The days in use, by the name of the placeholder that gives each. */
  #drawn = /* @__PURE__ */ new Map();
  #freeDay;
  #fixed = false;
  /** Fills in the dates, and leaves the other placeholders. */
  fill(template) {
    const [moved, fixed] = [this.#fill(template, false), this.#fill(template, true)];
    if (moved !== fixed) this.#fixed = this.#isFixed(moved, fixed) ?? this.#fixed;
    return this.#fixed ? fixed : moved;
  }
  /** A text as a recording holds it: every date near today becomes a placeholder. */
  record(text) {
    return this.#replace(text, (day, name) => {
      if (Math.abs(daysBetween(this.#today, day)) > NEAR_DAYS) return void 0;
      return this.#isShown(day) ? `${name}=${format(day, ISO)}` : name;
    });
  }
  /** A text without what the calendar changes in it: today and the drawn days or, with `all`, every date. */
  steady(text, all) {
    return this.#replace(text, (_day, name) => all ? name : void 0);
  }
  #replace(text, nameOther) {
    const named = this.#daysIn(text).flatMap((day) => {
      const offset = daysBetween(this.#today, day);
      const drawn = [...this.#drawn].find(([, it]) => daysBetween(it, day) === 0)?.[0];
      const name = drawn ?? nameOther(day, `date${offset > 0 ? "+" : ""}${offset}`);
      return name === void 0 ? [] : [[name, day]];
    });
    return withPlaceholders(text, named, this.locale());
  }
  #fill(template, fixed) {
    return template.replace(DATE3, (whole, base, offset = "", then, form = ISO) => {
      if (!isForm(form)) return whole;
      const day = then && fixed ? dayOf(then) : addDays(this.#base(base), Number(offset));
      if (Number.isNaN(day.getTime())) return whole;
      if (!then) this.#drawn.set(base + offset, day);
      return format(day, form);
    });
  }
  #base(name) {
    if (name === "date") return this.#today;
    if (name !== "freeDate") {
      return addDays(this.#today, (WEEKDAYS.indexOf(name.slice("next".length)) - this.#today.getDay() + 7) % 7 || 7);
    }
    this.#freeDay ??= freeDay(this.#today);
    return this.#freeDay;
  }
  /** Which of two readings of a text the page confirms, if only one. */
  #isFixed(moved, fixed) {
    const tests = [
      (text) => this.shown().includes(text),
      (text) => this.#daysIn(text).every((day) => this.#isShown(day))
    ];
    return tests.find((test) => test(moved) !== test(fixed))?.(fixed);
  }
  #daysIn(text) {
    return daysIn(text, this.#today, this.locale());
  }
  #isShown(day) {
    return this.#daysIn(this.shown()).some((it) => daysBetween(it, day) === 0);
  }
};
function addDays(day, count) {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + count, 12);
}
function daysBetween(from, to) {
  return Math.round((to.getTime() - from.getTime()) / 864e5);
}
function freeDay(today) {
  const day = addDays(today, randomInt(60, 3e3));
  return day.getDay() >= 1 && day.getDay() <= 4 ? day : freeDay(today);
}

// src/drivers/mailbox.ts
var import_undici = __toESM(require_undici(), 1);
import { setTimeout as sleep8 } from "node:timers/promises";
var POLL_MS2 = 250;
var REQUEST_MS = 15e3;
var MIN_CLOCK_SKEW_MS = 2e3;
async function waitForEmail(mailbox, wanted) {
  const deadline = performance.now() + mailbox.timeoutSeconds * 1e3;
  const query = new URLSearchParams({ query: `addressed:"${wanted.address.replaceAll('"', "")}"` });
  for (; ; ) {
    const { body, skew } = await get(mailbox, `search?${query}`);
    if (!Array.isArray(body.messages)) throw new Outage("target", "The mailbox does not answer as Mailpit does.");
    const found = body.messages.find((summary) => fits(summary, { ...wanted, since: wanted.since + skew }));
    if (found) {
      const message = await get(mailbox, `message/${encodeURIComponent(found.ID)}`);
      return { id: found.ID, subject: found.Subject, text: message.body.Text, html: message.body.HTML };
    }
    if (performance.now() >= deadline) return void 0;
    await sleep8(POLL_MS2);
  }
}
function fits({ ID, Subject, Created, To, Cc, Bcc }, { address, subject = "", since, used }) {
  const isAddressed = [To, Cc, Bcc].flat().some((recipient) => recipient && fold(recipient.Address) === fold(address));
  return isAddressed && fold(Subject).includes(fold(subject)) && Date.parse(Created) >= since && !used.has(ID);
}
async function get({ url, login }, path) {
  const address = new URL(`api/v1/${path}`, url.replace(/\/?$/, "/"));
  const headers = login ? { authorization: `Basic ${Buffer.from(login).toString("base64")}` } : void 0;
  const dispatcher = dispatcherFor(address, {});
  try {
    const sent = Date.now();
    const signal = AbortSignal.timeout(REQUEST_MS);
    const response = await (0, import_undici.fetch)(address, { headers, dispatcher, signal, redirect: "manual" });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const [theirs, received] = [Date.parse(response.headers.get("date") ?? ""), Date.now()];
    const isSkewed = theirs < sent - MIN_CLOCK_SKEW_MS || theirs > received + MIN_CLOCK_SKEW_MS;
    return { body: await response.json(), skew: isSkewed ? theirs - received : 0 };
  } catch (error) {
    throw new Outage("target", `The mailbox at ${address.origin} could not be read: ${networkReason(error)}.`);
  } finally {
    await dispatcher.destroy();
  }
}

// src/tester/one-time/email.ts
var ANCHOR = /<a\s[^>]*?\bhref\s*=\s*(["'])(.*?)\1[^>]*>(.*?)<\/a>/gis;
var ADDRESS = /https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]]/g;
var TOKEN = /(?=[\w-]*\d)[\w-]{16,}|[=/]\w{20,}/;
var CODE2 = /(?<![\w#$€£.:/-])(?:\d{3}[ -]\d{3}|(?=[A-Z]*\d)[A-Z\d]{4,10})(?![\w/-]|[.,:]\d)/g;
var CODE_WORD = /\b(?:code|passcode|otp|pin)\b|验证码/i;
var withoutTags = (html) => oneLine(html.replace(/<[^>]*>/g, " "));
function unescapeHtml(text) {
  return text.replace(
    /&(?:amp|#(x[\da-f]{1,4}|\d{1,4}));/gi,
    (_entity, code) => code ? String.fromCharCode(Number(`0${code}`)) : "&"
  );
}
function linksIn({ html, text }) {
  const anchors = [...html.matchAll(ANCHOR)].map(([, , href = "", label = ""]) => ({
    url: unescapeHtml(href).trim(),
    label: withoutTags(label)
  }));
  const written = (text.match(ADDRESS) ?? []).map((url) => ({ url, label: "" }));
  return [...anchors, ...written].filter(({ url }) => /^https?:\/\//i.test(url));
}
function linkIn(email, words) {
  const links = linksIn(email);
  const personal = links.filter((link) => TOKEN.test(link.url) && !/unsubscribe/i.test(link.url + link.label));
  const named = links.filter(({ url, label }) => fold(`${label} ${url}`).includes(fold(words ?? "")));
  const urls = new Set((words === void 0 && personal.length > 0 ? personal : named).map(({ url }) => url));
  const [only] = urls;
  if (only && urls.size === 1) return only;
  const labels = new Set(links.map(({ url, label }) => `"${clip((label || url).replace(/\?.*/, ""), 60)}"`));
  const listed = labels.size > 0 ? ` Its links: ${[...labels].slice(0, 8).join(", ")}.` : "";
  const name = `The email "${email.subject}"`;
  if (!only) throw new StepError("gone", `${name} has no link${words ? ` with "${words}"` : ""}.${listed}`);
  throw new StepError(
    "unsupported",
    `${name} has ${urls.size} links that could be meant. Say which with "link".${listed}`
  );
}
function codeIn({ subject, text }) {
  const prose = `${text.replace(ADDRESS, " ").replace(/\S+@\S+/g, " ")}
${subject}`;
  const all = [...prose.matchAll(CODE2)];
  const notYears = all.filter(([code]) => !/^(?:19|20)\d\d$/.test(code));
  const words = [...prose.matchAll(new RegExp(CODE_WORD, "gi"))].map(({ index }) => index);
  const gap = ({ index }) => Math.min(...words.map((at) => Math.abs(at - index)));
  const found = words.length > 0 ? (notYears.length > 0 ? notYears : all).toSorted((a, b) => gap(a) - gap(b)).slice(0, 1) : notYears;
  const codes = new Set(found.map(([code]) => code.replace(/[ -]/, "")));
  const [only] = codes;
  if (!only) throw new StepError("gone", `The email "${subject}" holds no code.`);
  if (codes.size > 1)
    throw new StepError("unsupported", `The email "${subject}" holds several numbers, and calls none a code.`);
  return only;
}

// src/tester/one-time/totp.ts
import { setTimeout as sleep9 } from "node:timers/promises";

// node_modules/otpauth/dist/otpauth.node.mjs
import * as crypto from "node:crypto";
var uintDecode = (num) => {
  const buf = new ArrayBuffer(8);
  const arr = new Uint8Array(buf);
  let acc = num;
  for (let i2 = 7; i2 >= 0; i2--) {
    if (acc === 0) break;
    arr[i2] = acc & 255;
    acc -= arr[i2];
    acc /= 256;
  }
  return arr;
};
var globalScope = (() => {
  if (typeof globalThis === "object") return globalThis;
  else {
    Object.defineProperty(Object.prototype, "__GLOBALTHIS__", {
      get() {
        return this;
      },
      configurable: true
    });
    try {
      if (typeof __GLOBALTHIS__ !== "undefined") return __GLOBALTHIS__;
    } finally {
      delete Object.prototype.__GLOBALTHIS__;
    }
  }
  if (typeof self !== "undefined") return self;
  else if (typeof window !== "undefined") return window;
  else if (typeof global !== "undefined") return global;
  return void 0;
})();
var canonicalizeAlgorithm = (algorithm) => {
  switch (true) {
    case /^(?:SHA-?1|SSL3-SHA1)$/i.test(algorithm):
      return "SHA1";
    case /^SHA(?:2?-)?224$/i.test(algorithm):
      return "SHA224";
    case /^SHA(?:2?-)?256$/i.test(algorithm):
      return "SHA256";
    case /^SHA(?:2?-)?384$/i.test(algorithm):
      return "SHA384";
    case /^SHA(?:2?-)?512$/i.test(algorithm):
      return "SHA512";
    case /^SHA3-224$/i.test(algorithm):
      return "SHA3-224";
    case /^SHA3-256$/i.test(algorithm):
      return "SHA3-256";
    case /^SHA3-384$/i.test(algorithm):
      return "SHA3-384";
    case /^SHA3-512$/i.test(algorithm):
      return "SHA3-512";
    default:
      throw new TypeError(`Unknown hash algorithm: ${algorithm}`);
  }
};
var hmacDigest = (algorithm, key, message) => {
  if (crypto?.createHmac) {
    const hmac = crypto.createHmac(algorithm, globalScope.Buffer.from(key));
    hmac.update(globalScope.Buffer.from(message));
    return hmac.digest();
  } else {
    throw new Error("Missing HMAC function");
  }
};
var ALPHABET$1 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
var base32Decode = (str) => {
  str = str.replace(/ /g, "").toUpperCase();
  let end = str.length;
  while (str[end - 1] === "=") --end;
  if (end < str.length) str = str.substring(0, end);
  const buf = new ArrayBuffer(str.length * 5 / 8 | 0);
  const arr = new Uint8Array(buf);
  let bits2 = 0;
  let value = 0;
  let index = 0;
  for (let i2 = 0; i2 < str.length; i2++) {
    const idx = ALPHABET$1.indexOf(str[i2]);
    if (idx === -1) throw new TypeError(`Invalid character found: ${str[i2]}`);
    value = value << 5 | idx;
    bits2 += 5;
    if (bits2 >= 8) {
      bits2 -= 8;
      arr[index++] = value >>> bits2;
    }
  }
  return arr;
};
var base32Encode = (arr) => {
  let bits2 = 0;
  let value = 0;
  let str = "";
  for (let i2 = 0; i2 < arr.length; i2++) {
    value = value << 8 | arr[i2];
    bits2 += 8;
    while (bits2 >= 5) {
      str += ALPHABET$1[value >>> bits2 - 5 & 31];
      bits2 -= 5;
    }
  }
  if (bits2 > 0) {
    str += ALPHABET$1[value << 5 - bits2 & 31];
  }
  return str;
};
var ALPHABET = "0123456789ABCDEF";
var hexDecode = (str) => {
  str = str.replace(/ /g, "").toUpperCase();
  const buf = new ArrayBuffer(str.length / 2);
  const arr = new Uint8Array(buf);
  for (let i2 = 0; i2 < str.length; i2 += 2) {
    const hi = ALPHABET.indexOf(str[i2]);
    const lo = ALPHABET.indexOf(str[i2 + 1]);
    if (hi === -1 || lo === -1) throw new TypeError(`Invalid character found: ${str.substring(i2, i2 + 2)}`);
    arr[i2 / 2] = hi << 4 | lo;
  }
  return arr;
};
var hexEncode = (arr) => {
  let str = "";
  for (let i2 = 0; i2 < arr.length; i2++) {
    const hex = arr[i2].toString(16);
    if (hex.length === 1) str += "0";
    str += hex;
  }
  return str.toUpperCase();
};
var latin1Decode = (str) => {
  const buf = new ArrayBuffer(str.length);
  const arr = new Uint8Array(buf);
  for (let i2 = 0; i2 < str.length; i2++) {
    arr[i2] = str.charCodeAt(i2) & 255;
  }
  return arr;
};
var latin1Encode = (arr) => {
  let str = "";
  for (let i2 = 0; i2 < arr.length; i2++) {
    str += String.fromCharCode(arr[i2]);
  }
  return str;
};
var ENCODER = globalScope.TextEncoder ? new globalScope.TextEncoder() : null;
var DECODER = globalScope.TextDecoder ? new globalScope.TextDecoder() : null;
var utf8Decode = (str) => {
  if (!ENCODER) {
    throw new Error("Encoding API not available");
  }
  return ENCODER.encode(str);
};
var utf8Encode = (arr) => {
  if (!DECODER) {
    throw new Error("Encoding API not available");
  }
  return DECODER.decode(arr);
};
var randomBytes2 = (size) => {
  if (crypto?.randomBytes) {
    return crypto.randomBytes(size);
  } else if (globalScope.crypto?.getRandomValues) {
    return globalScope.crypto.getRandomValues(new Uint8Array(size));
  } else {
    throw new Error("Cryptography API not available");
  }
};
var Secret = class _Secret {
  /**
  * Converts a Latin-1 string to a Secret object.
  * @param {string} str Latin-1 string.
  * @returns {Secret} Secret object.
  */
  static fromLatin1(str) {
    return new _Secret({
      buffer: latin1Decode(str).buffer
    });
  }
  /**
  * Converts an UTF-8 string to a Secret object.
  * @param {string} str UTF-8 string.
  * @returns {Secret} Secret object.
  */
  static fromUTF8(str) {
    return new _Secret({
      buffer: utf8Decode(str).buffer
    });
  }
  /**
  * Converts a base32 string to a Secret object.
  * @param {string} str Base32 string.
  * @returns {Secret} Secret object.
  */
  static fromBase32(str) {
    return new _Secret({
      buffer: base32Decode(str).buffer
    });
  }
  /**
  * Converts a hexadecimal string to a Secret object.
  * @param {string} str Hexadecimal string.
  * @returns {Secret} Secret object.
  */
  static fromHex(str) {
    return new _Secret({
      buffer: hexDecode(str).buffer
    });
  }
  /**
  * Secret key buffer.
  * @deprecated For backward compatibility, the "bytes" property should be used instead.
  * @type {ArrayBufferLike}
  */
  get buffer() {
    return this.bytes.buffer;
  }
  /**
  * Latin-1 string representation of secret key.
  * @type {string}
  */
  get latin1() {
    Object.defineProperty(this, "latin1", {
      enumerable: true,
      writable: false,
      configurable: false,
      value: latin1Encode(this.bytes)
    });
    return this.latin1;
  }
  /**
  * UTF-8 string representation of secret key.
  * @type {string}
  */
  get utf8() {
    Object.defineProperty(this, "utf8", {
      enumerable: true,
      writable: false,
      configurable: false,
      value: utf8Encode(this.bytes)
    });
    return this.utf8;
  }
  /**
  * Base32 string representation of secret key.
  * @type {string}
  */
  get base32() {
    Object.defineProperty(this, "base32", {
      enumerable: true,
      writable: false,
      configurable: false,
      value: base32Encode(this.bytes)
    });
    return this.base32;
  }
  /**
  * Hexadecimal string representation of secret key.
  * @type {string}
  */
  get hex() {
    Object.defineProperty(this, "hex", {
      enumerable: true,
      writable: false,
      configurable: false,
      value: hexEncode(this.bytes)
    });
    return this.hex;
  }
  /**
  * Creates a secret key object.
  * @param {Object} [config] Configuration options.
  * @param {ArrayBufferLike} [config.buffer] Secret key buffer.
  * @param {number} [config.size=20] Number of random bytes to generate, ignored if 'buffer' is provided.
  */
  constructor({ buffer, size = 20 } = {}) {
    this.bytes = typeof buffer === "undefined" ? randomBytes2(size) : new Uint8Array(buffer);
    Object.defineProperty(this, "bytes", {
      enumerable: true,
      writable: false,
      configurable: false,
      value: this.bytes
    });
  }
};
var timingSafeEqual2 = (a, b) => {
  if (crypto?.timingSafeEqual) {
    return crypto.timingSafeEqual(globalScope.Buffer.from(a), globalScope.Buffer.from(b));
  } else {
    if (a.length !== b.length) {
      throw new TypeError("Input strings must have the same length");
    }
    let i2 = -1;
    let out = 0;
    while (++i2 < a.length) {
      out |= a.charCodeAt(i2) ^ b.charCodeAt(i2);
    }
    return out === 0;
  }
};
var HOTP = class _HOTP {
  /**
  * Default configuration.
  * @type {{
  *   issuer: string,
  *   label: string,
  *   issuerInLabel: boolean,
  *   algorithm: string,
  *   digits: number,
  *   counter: number
  *   window: number
  * }}
  */
  static get defaults() {
    return {
      issuer: "",
      label: "OTPAuth",
      issuerInLabel: true,
      algorithm: "SHA1",
      digits: 6,
      counter: 0,
      window: 1
    };
  }
  /**
  * Generates an HOTP token.
  * @param {Object} config Configuration options.
  * @param {Secret|string} config.secret Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.counter=0] Counter value.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  * @returns {string} Token.
  */
  static generate({ secret, algorithm = _HOTP.defaults.algorithm, digits = _HOTP.defaults.digits, counter = _HOTP.defaults.counter, hmac = hmacDigest }) {
    const key = typeof secret === "string" ? Secret.fromBase32(secret) : secret;
    const message = uintDecode(counter);
    const digest = hmac(algorithm, key.bytes, message);
    if (!digest?.byteLength || digest.byteLength < 19) {
      throw new TypeError("Return value must be at least 19 bytes");
    }
    const offset = digest[digest.byteLength - 1] & 15;
    const otp = ((digest[offset] & 127) << 24 | (digest[offset + 1] & 255) << 16 | (digest[offset + 2] & 255) << 8 | digest[offset + 3] & 255) % 10 ** digits;
    return otp.toString().padStart(digits, "0");
  }
  /**
  * Generates an HOTP token.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.counter=this.counter++] Counter value.
  * @returns {string} Token.
  */
  generate({ counter = this.counter++ } = {}) {
    return _HOTP.generate({
      secret: this.secret,
      algorithm: this.algorithm,
      digits: this.digits,
      counter,
      hmac: this.hmac
    });
  }
  /**
  * Validates an HOTP token.
  * @param {Object} config Configuration options.
  * @param {string} config.token Token value.
  * @param {Secret|string} config.secret Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.counter=0] Counter value.
  * @param {number} [config.window=1] Window of counter values to test.
  * @param {number|null} [config.afterCounter] Reject tokens with a counter less than or equal to this value.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  * @returns {number|null} Token delta or null if it is not found in the search window, in which case it should be considered invalid.
  */
  static validate({ token, secret, algorithm, digits = _HOTP.defaults.digits, counter = _HOTP.defaults.counter, window: window2 = _HOTP.defaults.window, afterCounter, hmac = hmacDigest }) {
    if (typeof token !== "string" || token.length !== digits || !/^\d+$/.test(token)) return null;
    let delta = null;
    const check = (i2) => {
      if (!(i2 > (afterCounter ?? -Infinity))) return;
      const generatedToken = _HOTP.generate({
        secret,
        algorithm,
        digits,
        counter: i2,
        hmac
      });
      if (timingSafeEqual2(token, generatedToken)) {
        delta = i2 - counter;
      }
    };
    check(counter);
    for (let i2 = 1; i2 <= window2 && delta === null; ++i2) {
      check(counter - i2);
      if (delta !== null) break;
      check(counter + i2);
      if (delta !== null) break;
    }
    return delta;
  }
  /**
  * Validates an HOTP token.
  * @param {Object} config Configuration options.
  * @param {string} config.token Token value.
  * @param {number} [config.counter=this.counter] Counter value.
  * @param {number} [config.window=1] Window of counter values to test.
  * @param {number|null} [config.afterCounter] Reject tokens with a counter less than or equal to this value.
  * @returns {number|null} Token delta or null if it is not found in the search window, in which case it should be considered invalid.
  */
  validate({ token, counter = this.counter, window: window2, afterCounter }) {
    return _HOTP.validate({
      token,
      secret: this.secret,
      algorithm: this.algorithm,
      digits: this.digits,
      counter,
      window: window2,
      afterCounter,
      hmac: this.hmac
    });
  }
  /**
  * Returns a Google Authenticator key URI.
  * @returns {string} URI.
  */
  toString() {
    const e = encodeURIComponent;
    return `otpauth://hotp/${this.issuer.length > 0 ? this.issuerInLabel ? `${e(this.issuer)}:${e(this.label)}?issuer=${e(this.issuer)}&` : `${e(this.label)}?issuer=${e(this.issuer)}&` : `${e(this.label)}?`}secret=${e(this.secret.base32)}&algorithm=${e(this.algorithm)}&digits=${e(this.digits)}&counter=${e(this.counter)}`;
  }
  /**
  * Creates an HOTP object.
  * @param {Object} [config] Configuration options.
  * @param {string} [config.issuer=''] Account provider.
  * @param {string} [config.label='OTPAuth'] Account label.
  * @param {boolean} [config.issuerInLabel=true] Include issuer prefix in label.
  * @param {Secret|string} [config.secret=Secret] Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.counter=0] Initial counter value.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  */
  constructor({ issuer = _HOTP.defaults.issuer, label = _HOTP.defaults.label, issuerInLabel = _HOTP.defaults.issuerInLabel, secret = new Secret(), algorithm = _HOTP.defaults.algorithm, digits = _HOTP.defaults.digits, counter = _HOTP.defaults.counter, hmac } = {}) {
    this.issuer = issuer;
    this.label = label;
    this.issuerInLabel = issuerInLabel;
    this.secret = typeof secret === "string" ? Secret.fromBase32(secret) : secret;
    this.algorithm = hmac ? algorithm : canonicalizeAlgorithm(algorithm);
    this.digits = digits;
    this.counter = counter;
    this.hmac = hmac;
  }
};
var TOTP = class _TOTP {
  /**
  * Default configuration.
  * @type {{
  *   issuer: string,
  *   label: string,
  *   issuerInLabel: boolean,
  *   algorithm: string,
  *   digits: number,
  *   period: number
  *   window: number
  * }}
  */
  static get defaults() {
    return {
      issuer: "",
      label: "OTPAuth",
      issuerInLabel: true,
      algorithm: "SHA1",
      digits: 6,
      period: 30,
      window: 1
    };
  }
  /**
  * Calculates the counter. i.e. the number of periods since timestamp 0.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.period=30] Token time-step duration.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @returns {number} Counter.
  */
  static counter({ period = _TOTP.defaults.period, timestamp = Date.now() } = {}) {
    return Math.floor(timestamp / 1e3 / period);
  }
  /**
  * Calculates the counter. i.e. the number of periods since timestamp 0.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @returns {number} Counter.
  */
  counter({ timestamp = Date.now() } = {}) {
    return _TOTP.counter({
      period: this.period,
      timestamp
    });
  }
  /**
  * Calculates the remaining time in milliseconds until the next token is generated.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.period=30] Token time-step duration.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @returns {number} counter.
  */
  static remaining({ period = _TOTP.defaults.period, timestamp = Date.now() } = {}) {
    return period * 1e3 - timestamp % (period * 1e3);
  }
  /**
  * Calculates the remaining time in milliseconds until the next token is generated.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @returns {number} counter.
  */
  remaining({ timestamp = Date.now() } = {}) {
    return _TOTP.remaining({
      period: this.period,
      timestamp
    });
  }
  /**
  * Generates a TOTP token.
  * @param {Object} config Configuration options.
  * @param {Secret|string} config.secret Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.period=30] Token time-step duration.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  * @returns {string} Token.
  */
  static generate({ secret, algorithm, digits, period = _TOTP.defaults.period, timestamp = Date.now(), hmac }) {
    return HOTP.generate({
      secret,
      algorithm,
      digits,
      counter: _TOTP.counter({
        period,
        timestamp
      }),
      hmac
    });
  }
  /**
  * Generates a TOTP token.
  * @param {Object} [config] Configuration options.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @returns {string} Token.
  */
  generate({ timestamp = Date.now() } = {}) {
    return _TOTP.generate({
      secret: this.secret,
      algorithm: this.algorithm,
      digits: this.digits,
      period: this.period,
      timestamp,
      hmac: this.hmac
    });
  }
  /**
  * Validates a TOTP token.
  * @param {Object} config Configuration options.
  * @param {string} config.token Token value.
  * @param {Secret|string} config.secret Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.period=30] Token time-step duration.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @param {number} [config.window=1] Window of counter values to test.
  * @param {number|null} [config.afterCounter] Reject tokens with a counter less than or equal to this value.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  * @returns {number|null} Token delta or null if it is not found in the search window, in which case it should be considered invalid.
  */
  static validate({ token, secret, algorithm, digits, period = _TOTP.defaults.period, timestamp = Date.now(), window: window2, afterCounter, hmac }) {
    return HOTP.validate({
      token,
      secret,
      algorithm,
      digits,
      counter: _TOTP.counter({
        period,
        timestamp
      }),
      window: window2,
      afterCounter,
      hmac
    });
  }
  /**
  * Validates a TOTP token.
  * @param {Object} config Configuration options.
  * @param {string} config.token Token value.
  * @param {number} [config.timestamp=Date.now] Timestamp value in milliseconds.
  * @param {number} [config.window=1] Window of counter values to test.
  * @param {number|null} [config.afterCounter] Reject tokens with a counter less than or equal to this value.
  * @returns {number|null} Token delta or null if it is not found in the search window, in which case it should be considered invalid.
  */
  validate({ token, timestamp, window: window2, afterCounter }) {
    return _TOTP.validate({
      token,
      secret: this.secret,
      algorithm: this.algorithm,
      digits: this.digits,
      period: this.period,
      timestamp,
      window: window2,
      afterCounter,
      hmac: this.hmac
    });
  }
  /**
  * Returns a Google Authenticator key URI.
  * @returns {string} URI.
  */
  toString() {
    const e = encodeURIComponent;
    return `otpauth://totp/${this.issuer.length > 0 ? this.issuerInLabel ? `${e(this.issuer)}:${e(this.label)}?issuer=${e(this.issuer)}&` : `${e(this.label)}?issuer=${e(this.issuer)}&` : `${e(this.label)}?`}secret=${e(this.secret.base32)}&algorithm=${e(this.algorithm)}&digits=${e(this.digits)}&period=${e(this.period)}`;
  }
  /**
  * Creates a TOTP object.
  * @param {Object} [config] Configuration options.
  * @param {string} [config.issuer=''] Account provider.
  * @param {string} [config.label='OTPAuth'] Account label.
  * @param {boolean} [config.issuerInLabel=true] Include issuer prefix in label.
  * @param {Secret|string} [config.secret=Secret] Secret key.
  * @param {string} [config.algorithm='SHA1'] HMAC hashing algorithm.
  * @param {number} [config.digits=6] Token length.
  * @param {number} [config.period=30] Token time-step duration.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  */
  constructor({ issuer = _TOTP.defaults.issuer, label = _TOTP.defaults.label, issuerInLabel = _TOTP.defaults.issuerInLabel, secret = new Secret(), algorithm = _TOTP.defaults.algorithm, digits = _TOTP.defaults.digits, period = _TOTP.defaults.period, hmac } = {}) {
    this.issuer = issuer;
    this.label = label;
    this.issuerInLabel = issuerInLabel;
    this.secret = typeof secret === "string" ? Secret.fromBase32(secret) : secret;
    this.algorithm = hmac ? algorithm : canonicalizeAlgorithm(algorithm);
    this.digits = digits;
    this.period = period;
    this.hmac = hmac;
  }
};
var OTPURI_REGEX = /^otpauth:\/\/([ht]otp)\/(.+)\?([A-Z0-9.~_-]+=[^?&]*(?:&[A-Z0-9.~_-]+=[^?&]*)*)$/i;
var LONE_SURROGATE_REGEX = /[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:^|[^\uD800-\uDBFF])[\uDC00-\uDFFF]/;
var SECRET_REGEX = /^[2-7A-Z]{2,}=*$/i;
var ALGORITHM_REGEX = /^SHA(?:1|224|256|384|512|3-224|3-256|3-384|3-512)$/i;
var ALGORITHM_CUSTOM_REGEX = /^[A-Z0-9]+(?:[_-][A-Z0-9]+)*$/i;
var INTEGER_REGEX = /^[+-]?\d+$/;
var POSITIVE_INTEGER_REGEX = /^\+?[1-9]\d*$/;
var MAX_DIGITS = 10;
var URI = class {
  /**
  * Parses a Google Authenticator key URI and returns an HOTP/TOTP object.
  * @param {string} uri Google Authenticator Key URI.
  * @param {Object} [config] Configuration options.
  * @param {(algorithm: string, key: Uint8Array, message: Uint8Array) => Uint8Array} [config.hmac] Custom HMAC function.
  * @returns {HOTP|TOTP} HOTP/TOTP object.
  */
  static parse(uri, { hmac } = {}) {
    let uriGroups;
    try {
      uriGroups = uri.match(OTPURI_REGEX);
    } catch (_) {
    }
    if (!Array.isArray(uriGroups) || LONE_SURROGATE_REGEX.test(uri)) {
      throw new URIError("Invalid URI format");
    }
    const uriType = uriGroups[1].toLowerCase();
    const uriLabel = uriGroups[2].split(/(?::|%3A) *(.+)/i, 2).map(decodeURIComponent);
    const uriParams = uriGroups[3].split("&").reduce((acc, cur) => {
      const pairArr = cur.split(/=(.*)/, 2).map(decodeURIComponent);
      const pairKey = pairArr[0].toLowerCase();
      const pairVal = pairArr[1];
      const pairAcc = acc;
      pairAcc[pairKey] = pairVal;
      return pairAcc;
    }, {});
    let OTP;
    const config = {};
    if (uriType === "hotp") {
      OTP = HOTP;
      const counter = Number.parseInt(uriParams.counter, 10);
      if (typeof uriParams.counter !== "undefined" && INTEGER_REGEX.test(uriParams.counter) && Number.isSafeInteger(counter)) {
        config.counter = counter;
      } else {
        throw new TypeError("Missing or invalid 'counter' parameter");
      }
    } else if (uriType === "totp") {
      OTP = TOTP;
      if (typeof uriParams.period !== "undefined") {
        const period = Number.parseInt(uriParams.period, 10);
        if (POSITIVE_INTEGER_REGEX.test(uriParams.period) && Number.isSafeInteger(period)) {
          config.period = period;
        } else {
          throw new TypeError("Invalid 'period' parameter");
        }
      }
    } else {
      throw new TypeError("Unknown OTP type");
    }
    if (typeof uriParams.issuer !== "undefined") {
      config.issuer = uriParams.issuer;
    }
    if (uriLabel.length === 2) {
      config.label = uriLabel[1];
      if (typeof config.issuer === "undefined" || config.issuer === "") {
        config.issuer = uriLabel[0];
      } else if (uriLabel[0] === "") {
        config.issuerInLabel = false;
      }
    } else {
      config.label = uriLabel[0];
      if (typeof config.issuer !== "undefined" && config.issuer !== "") {
        config.issuerInLabel = false;
      }
    }
    if (typeof uriParams.secret !== "undefined" && SECRET_REGEX.test(uriParams.secret)) {
      config.secret = uriParams.secret;
    } else {
      throw new TypeError("Missing or invalid 'secret' parameter");
    }
    if (typeof uriParams.algorithm !== "undefined") {
      if ((hmac ? ALGORITHM_CUSTOM_REGEX : ALGORITHM_REGEX).test(uriParams.algorithm)) {
        config.algorithm = uriParams.algorithm;
      } else {
        throw new TypeError("Invalid 'algorithm' parameter");
      }
    }
    if (typeof uriParams.digits !== "undefined") {
      const digits = Number.parseInt(uriParams.digits, 10);
      if (POSITIVE_INTEGER_REGEX.test(uriParams.digits) && digits <= MAX_DIGITS) {
        config.digits = digits;
      } else {
        throw new TypeError("Invalid 'digits' parameter");
      }
    }
    if (typeof hmac !== "undefined") {
      config.hmac = hmac;
    }
    return new OTP(config);
  }
  /**
  * Converts an HOTP/TOTP object to a Google Authenticator key URI.
  * @param {HOTP|TOTP} otp HOTP/TOTP object.
  * @returns {string} Google Authenticator Key URI.
  */
  static stringify(otp) {
    if (otp instanceof HOTP || otp instanceof TOTP) {
      return otp.toString();
    }
    throw new TypeError("Invalid 'HOTP/TOTP' object");
  }
};

// src/tester/one-time/totp.ts
var MIN_VALIDITY_MS = 2e3;
var ADDRESS2 = /otpauth:\/\/totp\/\S+/;
var KEY = /\b(?:[A-Z2-7]{16,}|(?:[A-Z2-7]{4}[ -]){3,}[A-Z2-7]{4}|(?=[a-z -]*[2-7])(?:[a-z2-7]{4}[ -]){3,}[a-z2-7]{4})\b/;
var lastPeriods = /* @__PURE__ */ new Map();
function keyOn({ root }) {
  const texts = [...walk(root)].flatMap(({ name, value, href }) => [name, value ?? [], href ?? []].flat());
  const keys = [ADDRESS2, KEY].flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[0] ?? []));
  return keys.find((key) => /\d/.test(key)) ?? keys[0];
}
async function nextCode(key, wait2 = sleep9) {
  const totp = totpOf(key);
  const length = totp.period * 1e3;
  const soonest = Math.floor((Date.now() + Math.min(MIN_VALIDITY_MS, length / 2)) / length);
  const period = Math.max(soonest, (lastPeriods.get(totp.secret.hex) ?? 0) + 1);
  lastPeriods.set(totp.secret.hex, period);
  await wait2(Math.max(period * length - Date.now(), 0));
  return totp.generate({ timestamp: period * length });
}
function totpOf(key) {
  try {
    const totp = ADDRESS2.test(key) ? URI.parse(key.trim()) : new TOTP({ secret: key.replace(/[\s-]/g, "") });
    if (totp instanceof TOTP) return totp;
  } catch {
  }
  throw new StepError(
    "unsupported",
    "The authenticator's secret is neither a key in base 32 nor an otpauth://totp address."
  );
}

// src/tester/one-time/one-time.ts
var OneTimeValues = class {
  constructor(mailbox, fill) {
    this.mailbox = mailbox;
    this.fill = fill;
  }
  mailbox;
  fill;
  #since = Date.now();
  #usedEmails = /* @__PURE__ */ new Set();
  #key;
  /** The `goto` or `fill` that does a step which needs a link or a code. Any other action comes back as it is. */
  async resolve(action, pages) {
    const { dismiss } = action;
    switch (action.do) {
      case "openEmailLink": {
        const url = linkIn(await this.#email(action), action.link && this.fill(action.link));
        return { do: "goto", value: url.replaceAll("{", "%7B"), dismiss };
      }
      case "fillEmailCode":
        return { do: "fill", on: action.on, value: codeIn(await this.#email(action)), dismiss };
      case "fillTotp": {
        const key = action.secret === void 0 ? this.#shownKey(pages) : this.fill(action.secret);
        return { do: "fill", on: action.on, value: await nextCode(key), dismiss };
      }
      default:
        return action;
    }
  }
  async #email({ address, subject }) {
    const { mailbox } = this;
    if (!mailbox) throw new StepError("unsupported", 'Reading email needs "mailbox" in specgate.yml.');
    const wanted = { address: this.fill(address), subject: subject && this.fill(subject) };
    const email = await waitForEmail(mailbox, { ...wanted, since: this.#since, used: this.#usedEmails });
    const about = subject ? ` about "${subject}"` : "";
    if (!email)
      throw new StepError("gone", `No new email to ${address}${about} came within ${mailbox.timeoutSeconds} s.`);
    this.#usedEmails.add(email.id);
    return email;
  }
  /** A key that has been used comes before those of earlier pages, since recovery codes look like keys too. */
  #shownKey(pages) {
    const [present, ...earlier] = pages.toReversed().map(keyOn);
    this.#key = present ?? this.#key ?? earlier.find(Boolean);
    if (this.#key) return this.#key;
    throw new StepError(
      "gone",
      'No page has shown the key for an authenticator. For an account that has one, give "secret".'
    );
  }
};

// src/tester/page/search-lists.ts
async function searchLists(session, state, wanted, mayLoadMore = false) {
  const value = typeof wanted === "string" ? wanted : wanted.near?.split(NEAR_SEPARATOR)[0] ?? wanted.name;
  if (!(state.virtualized || mayLoadMore) || value === "") return false;
  try {
    return { ...await session.perform({ do: "scroll", value }), reacted: false };
  } catch (error) {
    if (error instanceof StepError && error.kind === "refused") return false;
    throw error;
  }
}

// src/tester/attempt.ts
var NO_EFFECTS = { events: [], reacted: false };
var Attempt = class {
  constructor(session, first, secrets, switchUser, mailbox) {
    this.session = session;
    this.secrets = secrets;
    this.switchUser = switchUser;
    this.days = new Days(
      first.now,
      () => shownIn(this.#moments),
      () => this.state.locale
    );
    this.#values = placeholdersWith(secrets);
    this.#oneTime = new OneTimeValues(mailbox, (text) => this.#values.fill(text));
    this.#moments = [{ state: first, ...session.opening }];
  }
  session;
  secrets;
  switchUser;
  days;
  #values;
  #oneTime;
  #moments;
  get history() {
    return this.#moments;
  }
  /** The page, with placeholders in place of this attempt's unique words. */
  get state() {
    return lastOf(this.#moments).state;
  }
  /** How a recording names a control of the present page, or of an earlier one. */
  record(ref, state = this.state) {
    const target = describeText(state, ref) ?? describe(
      state,
      ref,
      this.#moments.flatMap(({ typed }) => typed ?? [])
    );
    return { on: mapTarget(target, (text) => this.days.record(text)), peers: peersDigest(state, target) };
  }
  dated(target) {
    return mapTarget(target, (text) => this.#asShown(text));
  }
  find(target) {
    return locate(this.state, this.dated(target));
  }
  /** Throws `StepError`. An action that the app refuses is part of the history, since it can be expected. */
  async act(action) {
    if (action.do === "switchUser") return this.switchUser(action.value, this);
    const typed = action.do === "fill" || action.do === "type" ? action.value : void 0;
    const plain = await this.#oneTime.resolve(
      action,
      this.#moments.map(({ state }) => state)
    );
    try {
      await this.observe(await this.#perform(plain), { typed });
    } catch (error) {
      if (error instanceof StepError && error.kind === "refused") {
        await this.observe(NO_EFFECTS, { refused: error.message });
      }
      throw error;
    }
  }
  /** A text with this attempt's words and dates in place of their placeholders, but never with a secret. */
  reveal(text) {
    return this.#values.reveal(this.days.fill(text));
  }
  /** Evaluates an expectation on the page as it was last read. A verdict should rest on `verify`. */
  check(expectation) {
    const dated = this.#withDates(expectation);
    const { holds, seen, place } = evaluate(dated, this.#moments);
    return {
      holds,
      expected: this.reveal(describeExpectation(dated)),
      seen: this.reveal(seen),
      found: seen,
      place: place?.text ? { text: this.reveal(place.text) } : place
    };
  }
  /**
   * Retries an expectation until it holds, its time is out or `giveUp` says so. One that would hold if the app did nothing
   * counts only once the app has answered. One with `as` is remembered if it holds.
   */
  async verify(expectation, giveUp = () => false) {
    const result = () => evaluate(this.#withDates(expectation), this.#moments);
    const couldBeEarly = couldHoldEarly(this.#withDates(expectation), this.#moments);
    const isOver = () => result().holds || giveUp();
    const search = async () => {
      for (const wanted of this.state.virtualized ? soughtBy(expectation) : []) {
        const isMissing = expectation.on || expectation.in ? result().matches === void 0 : !this.#shows(String(wanted));
        if (isMissing) await this.#search(wanted);
      }
    };
    const settle = async () => {
      if (isOver() && (couldBeEarly || !result().holds)) await this.#follow(this.session.awaitAnswer());
      await search();
      return isOver();
    };
    const mayDismiss = () => result().matches === void 0 || !expectation.not && expectation.expect !== "changed";
    if (this.state.behind && expectation.expect === "control" && expectation.not && result().holds) {
      await this.#follow(this.session.dismissOverlay());
    }
    await this.#retry(settle, mayDismiss);
    const evaluation = this.check(expectation);
    const dated = this.#withDates(expectation);
    if (evaluation.holds && (dated.expect === "rows" || dated.expect === "number") && dated.as !== void 0) {
      const moment = lastOf(this.#moments);
      moment.remembered = [...moment.remembered ?? [], dated];
    }
    return evaluation;
  }
  /** Follows the page as it changes by itself, until `done` or until the time is out. */
  until(done, timeout = this.session.expectTimeout) {
    return this.#retry(done, () => true, timeout);
  }
  /** Waits for a control or a text, and scrolls to it in lists that draw or load their rows as one scrolls. */
  async waitFor(wanted, isThere) {
    const isFound = async (mayLoadMore = false) => isThere() || await this.#search(wanted, mayLoadMore) && isThere();
    const isInRow = typeof wanted !== "string" && wanted.near !== void 0;
    return await this.#retry(isFound, () => true) || isInRow && !this.state.virtualized && isFound(true);
  }
  #shows(value) {
    return this.check({ expect: "text", value }).holds;
  }
  #search(wanted, mayLoadMore = false) {
    const reveal = (text) => this.reveal(text);
    const revealed = typeof wanted === "string" ? reveal(wanted) : mapTarget(wanted, reveal);
    return this.#follow(searchLists(this.session, this.state, revealed, mayLoadMore));
  }
  async #retry(done, mayDismiss, timeout = this.session.expectTimeout) {
    const deadline = performance.now() + timeout;
    while (!await done()) {
      const left = deadline - performance.now();
      if (left > 0 && this.state.behind && mayDismiss() && await this.session.dismissOverlay()) {
        await this.#refresh(NO_EFFECTS);
      } else if (left <= 0 || !await this.#follow(this.session.nextChange(left))) {
        return await this.#follow(this.session.awaitAnswer()) && done();
      }
    }
    return true;
  }
  /** Reads the page again if the wait ended in a change, and says whether it did. */
  async #follow(wait2) {
    const effects = await wait2;
    if (effects) await this.#refresh(effects);
    return effects !== false;
  }
  #withDates(expectation) {
    return mapTexts(expectation, (text) => this.#asShown(text));
  }
  /** The page is read with its secrets redacted, so "/admin" has another spelling there when a password is "admin". */
  #asShown(text) {
    const dated = this.days.fill(text);
    const redacted = this.secrets.redact(dated);
    const isRedacted = redacted !== dated && mentions(fold(`${this.state.url}
${shownIn(this.#moments)}`), redacted);
    return isRedacted ? redacted : dated;
  }
  /** Adds the page as it is now to the history. */
  async observe(effects, facts = {}) {
    this.#moments.push({ ...facts, ...this.#masked({ state: await this.session.read(), ...effects }) });
  }
  /** Starts the history anew, once a user has logged in. */
  forgetPast() {
    this.#moments.splice(0, this.#moments.length, { state: this.state, events: [], reacted: false });
  }
  async #perform(action) {
    const value = action.value === void 0 ? void 0 : this.#values.fill(this.days.fill(action.value));
    if (action.on && !this.find(action.on)) await this.#search(action.on);
    const bound = () => ({ ...action, on: this.#refOf(action.on), to: this.#refOf(action.to), value });
    try {
      return await this.session.perform(bound());
    } catch (error) {
      if (!(error instanceof StepError) || error.kind !== "gone") throw error;
      await this.#refresh(NO_EFFECTS);
      return this.session.perform(bound());
    }
  }
  #refOf(target) {
    const ref = target && this.find(target)?.ref;
    if (target && !ref) throw new StepError("gone", `There is no ${describeTarget(target)}.`);
    return ref;
  }
  async #refresh(effects) {
    const { state, events } = this.#masked({ state: await this.session.read(), ...effects });
    const moment = lastOf(this.#moments);
    Object.assign(moment, { state, events: [...moment.events, ...events], reacted: moment.reacted || effects.reacted });
  }
  #masked(moment) {
    return JSON.parse(
      JSON.stringify(moment),
      (_key, value) => typeof value === "string" ? this.#values.mask(value) : value
    );
  }
};

// src/tester/scheduler.ts
var Scheduler = class {
  #limit;
  #sharing = /* @__PURE__ */ new Set();
  #turns = pLimit(1);
  #exclusive;
  constructor(concurrency) {
    this.#limit = pLimit(concurrency);
  }
  async shared(work) {
    while (this.#exclusive) await this.#exclusive;
    const running = this.#limit(work);
    const ended = running.catch(() => {
    }).then(() => this.#sharing.delete(ended));
    this.#sharing.add(ended);
    return running;
  }
  alone(work) {
    return this.#turns(async () => {
      while (this.#sharing.size > 0) await Promise.all(this.#sharing);
      const running = work();
      this.#exclusive = running.catch(() => {
      }).then(() => {
        this.#exclusive = void 0;
      });
      await this.#exclusive;
      return running;
    });
  }
};

// src/tester/session-pool.ts
var MAX_RESTARTS = 3;
var SessionPool = class {
  constructor(setup) {
    this.setup = setup;
    this.#scheduler = new Scheduler(setup.settings.concurrency);
    this.users = new Users(setup.settings.users, (work) => this.attempt({}, work));
  }
  setup;
  users;
  /** Addresses that were throttled or unavailable: those that stayed so, and those that a check passed without. */
  incidents = { lasting: /* @__PURE__ */ new Set(), passedWith: /* @__PURE__ */ new Set() };
  /** Set by `--mutate`, which traces the run's own replays so that it need not repeat them. */
  tracerOf;
  #scheduler;
  /** The reset that the next shared work must wait for; `undefined` when one is due. */
  #clean;
  /** Waits for a free place, or with `alone` for the whole target. */
  schedule(alone, work) {
    if (alone) {
      return this.#scheduler.alone(
        () => work().finally(() => {
          this.#clean = void 0;
        })
      );
    }
    return this.#scheduler.shared(async () => {
      this.#clean ??= this.#reset();
      await this.#clean;
      return work();
    });
  }
  async attempt(start, work) {
    const attempt = await this.open(start);
    try {
      return await work(attempt);
    } finally {
      await this.close(attempt, start);
    }
  }
  /** Starts the work again when a page is throttled or unavailable partway through it. */
  async restarting(work) {
    for (let restarts = 0; ; restarts++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof TargetUnavailable) || restarts === MAX_RESTARTS) throw error;
        await sleep10(retryDelay(restarts + 2));
      }
    }
  }
  close({ session }, { onClose }) {
    onClose?.(session.writes);
    return session.close();
  }
  /** The caller calls `close`. */
  async open({ path, user = NOBODY, alone, ownLogin, trace, readOnly, prepare, wrap }) {
    this.setup.signal.throwIfAborted();
    if (alone) await this.#reset();
    if (ownLogin) this.users.forget();
    const identity = await this.users.identityOf(user);
    const session = await this.setup.browser.open({ path, identity, trace, readOnly }).then((opened) => wrap?.(opened) ?? opened).catch((error) => {
      throw error instanceof TargetUnavailable ? new Outage("target", error.message) : error;
    });
    try {
      const attempt = new Attempt(
        session,
        await session.read(),
        this.setup.secrets,
        (name, on) => this.#switch(name, on),
        this.setup.settings.mailbox
      );
      if (!identity && user !== NOBODY) {
        await this.users.logInHere(user, attempt);
        attempt.forgetPast();
      }
      await prepare?.(attempt);
      return attempt;
    } catch (error) {
      await session.close();
      throw error;
    }
  }
  async #switch(name, attempt) {
    const identity = await this.users.identityOf(name);
    await attempt.observe(await attempt.session.become(identity));
    if (!identity) await this.users.logInHere(name, attempt);
  }
  async #reset() {
    this.setup.signal.throwIfAborted();
    this.users.forget();
    try {
      await this.setup.reset?.();
    } catch (error) {
      throw error instanceof Outage ? error : new Outage("target", `The reset failed: ${this.setup.secrets.redact(messageOf(error))}`);
    }
  }
};

export {
  openTarget,
  findChromium,
  launchBrowser,
  SessionPool
};
