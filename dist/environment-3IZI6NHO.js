import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  createTester
} from "./chunk-Z5BVZFTD.js";
import {
  ensureChromium,
  readInstructions
} from "./chunk-UWG6W7BI.js";
import {
  launchBrowser,
  openTarget
} from "./chunk-QNZR52CW.js";
import "./chunk-5FZV6GOW.js";
import "./chunk-STJOP2FP.js";
import "./chunk-62TZJZP7.js";
import {
  conditionsOf,
  settingsUnder
} from "./chunk-FFLCOUHA.js";
import "./chunk-FCHDLI7I.js";
import "./chunk-H4IMPZZJ.js";
import "./chunk-4SKDN64M.js";
import "./chunk-JC2Q3HFQ.js";
import {
  connect
} from "./chunk-GKELCMTU.js";
import "./chunk-VADIV67J.js";
import "./chunk-W6CQNS2O.js";
import "./chunk-QNFFCYJQ.js";
import "./chunk-72U4XU72.js";
import "./chunk-OGDHQE3H.js";
import "./chunk-7B7DFQZA.js";
import "./chunk-TFM6UGZY.js";
import "./chunk-PVMDBRX2.js";
import "./chunk-4NPEGTCI.js";
import "./chunk-GZJ2CAUW.js";
import "./chunk-HM3J2PQN.js";
import "./chunk-2AGLR3BZ.js";
import "./chunk-576ORNEA.js";
import "./chunk-CAIBRAH5.js";
import "./chunk-J2KYZLYB.js";
import "./chunk-LNZLYRNA.js";
import "./chunk-BZJNAQAR.js";
import "./chunk-JXW3RZSY.js";
import "./chunk-LYYENPND.js";
import "./chunk-M7NQBG5W.js";
import "./chunk-CX2UEOV5.js";
import {
  digest
} from "./chunk-QLSRHI7M.js";
import "./chunk-Q3IFRQBG.js";
import "./chunk-5SMHRKIU.js";
import "./chunk-3E7CSDGW.js";
import "./chunk-7JSZTBQL.js";
import "./chunk-M6MYZDAC.js";
import "./chunk-6MNVV2VR.js";
import "./chunk-JUNYBI5A.js";
import "./chunk-44XPK3YV.js";
import "./chunk-UPM3GFFS.js";
import "./chunk-E6AZRTMP.js";

// src/tester/instructions.ts
var INSTRUCTED_STAGES = ["walkthrough", "checklist", "execute", "confirm", "triage"];
var HEADING = "The team that owns the app adds these instructions. They do not change the form of your reply.";
function withInstructions(model, instructions) {
  if (!instructions) return model;
  const instruct = (message, index) => index === 0 ? { ...message, content: `${message.content}

${HEADING}
${instructions}` } : message;
  return {
    name: model.name,
    instructions,
    ask: (question) => model.ask(
      INSTRUCTED_STAGES.includes(question.stage) ? { ...question, messages: question.messages.map(instruct) } : question
    )
  };
}

// src/pipeline/environment.ts
async function openEnvironment(options) {
  const { project, settings, secrets, progress, outDir, knowledge, meter, signal } = options;
  const instructions = await readInstructions(settings.instructions, options.specs, options.filesDir ?? project);
  const connected = await connect(settings.model, { meter, secrets, signal });
  const model = connected && withInstructions(connected, secrets.redact(instructions));
  const target = await openTarget(options, options.specs);
  const browsers = [];
  const close = () => Promise.all(browsers.map((one) => one.close())).then(target.close, target.close);
  async function setUp(under) {
    const browser = await launchBrowser({ url: target.url, settings: under.browser, secrets, signal });
    browsers.push(browser);
    const { noModel, rules } = settings;
    return {
      ...{ browser, model, noModel, rules, knowledge, secrets, outDir, progress, signal },
      settings: under.tester,
      reset: target.reset,
      spent: (stage, seconds) => meter.record(stage, { seconds })
    };
  }
  try {
    const { executable, remote } = settings.browser;
    if (options.installBrowser && !remote) await ensureChromium(executable, progress.info);
    const setup = await setUp(settings);
    const tester = createTester(setup);
    const testers = /* @__PURE__ */ new Map([[settingsKey(conditionsOf({}, settings, project)), Promise.resolve(tester)]]);
    const replay = async (name, checks, conditions) => {
      const key = settingsKey(conditions);
      const ready = testers.get(key) ?? settingsUnder(conditions, settings, project).then(setUp).then(createTester);
      testers.set(key, ready);
      return (await ready).replay({ name, start: conditions.start, user: conditions.user }, checks);
    };
    return { url: target.url, tester, setup, replay, close };
  } catch (error) {
    await close();
    throw error;
  }
}
function settingsKey({ start: _start, user: _user, ...settings }) {
  return digest(settings);
}
export {
  openEnvironment
};
