import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  CERTIFICATE_HINT,
  incidentOf,
  nextRetry
} from "./chunk-4SKDN64M.js";
import {
  networkReason,
  pageRequest,
  request
} from "./chunk-VADIV67J.js";
import {
  Outage
} from "./chunk-72U4XU72.js";
import {
  InputError
} from "./chunk-44XPK3YV.js";

// src/drivers/app/preflight.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_REDIRECTS = 10;
var BASIC_AUTH_HINT = " It asks for Basic authentication: write the address as https://USER:PASSWORD@HOST.";
var HOST_LOGIN = /^\/(sso-api|_vercel\/(sso|login)|cdn-cgi\/access)\b/;
async function preflight(url, context) {
  const { settings, signal } = context;
  const deadline = performance.now() + settings.browser.timeoutSeconds * 1e3;
  for (let attempt = 0; ; attempt++) {
    const problem = await visit(new URL(url), context).catch((error) => {
      signal.throwIfAborted();
      if (error instanceof InputError) throw error;
      if (settings.browser.remote) return void 0;
      const reason = networkReason(error);
      if (!/CERT|SELF_SIGNED|LEAF_SIGNATURE/.test(reason)) return { symptom: `cannot be reached: ${reason}` };
      throw new InputError(`The certificate of ${shown(new URL(url))} is not trusted (${reason}). ${CERTIFICATE_HINT}`);
    });
    if (!problem) return;
    const delay = nextRetry(attempt, problem, deadline);
    if (!delay) throw new Outage("target", `The app at ${shown(new URL(url))} ${problem.symptom}.`);
    if (problem.status)
      context.progress.warn(`The app ${problem.symptom}. Trying again in ${Math.ceil(delay / 1e3)} s.`);
    await sleep(delay, void 0, { signal });
  }
}
async function visit(start, context) {
  const { settings } = context;
  const options = pageRequest(settings);
  const ownLogin = settings.target.start || Object.values(settings.tester.users).some((user) => user.storageState);
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const { status, headers } = await request(url, options, context);
    const location = status >= 300 && status < 400 ? headers.get("location") : null;
    if (location === null) {
      if ((status === 401 || status === 403) && !ownLogin) {
        const basic = /^basic\b/i.test(headers.get("www-authenticate") ?? "");
        throw protectedPreview(start, `answers ${status}`, basic ? BASIC_AUTH_HINT : "");
      }
      const incident = incidentOf(status, headers.get("retry-after"));
      const failed = incident || status >= 500 || status === 404 || status === 410;
      return failed ? { ...incident, symptom: `answers ${status}` } : void 0;
    }
    url = new URL(location, url);
    if (settings.browser.allowedOrigins.includes(url.origin) && url.origin !== start.origin) return void 0;
    if (url.origin !== start.origin || HOST_LOGIN.test(url.pathname)) throw redirectedAway(start, url);
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
    if (cookies.length > 0) options.headers.cookie = [...cookies, options.headers.cookie].filter(Boolean).join("; ");
  }
  return { symptom: "redirects without end" };
}
function redirectedAway(from, to) {
  const site = (url) => url.host.replace(/^www\./, "");
  if (site(from) === site(to) && !HOST_LOGIN.test(to.pathname)) {
    return new InputError(`${shown(from)} redirects to ${to.origin}. Give that address as "url".`);
  }
  const hint = ` If that is the app's own login, add ${to.origin} to "browser.allowedOrigins".`;
  return protectedPreview(from, `redirects to ${shown(to)}`, to.origin === from.origin ? "" : hint);
}
function protectedPreview(url, symptom, hint = "") {
  return new InputError(
    `${shown(url)} ${symptom}, so the preview looks protected. Send its bypass token with the "headers" setting or input, or with --header: for Vercel, "x-vercel-protection-bypass: TOKEN". If you did, the token was refused.${hint}`
  );
}
function shown(url) {
  return `${url.origin}${url.pathname}`;
}

export {
  preflight,
  shown
};
