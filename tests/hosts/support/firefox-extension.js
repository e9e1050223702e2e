// Drives an extension in Firefox. WebDriver BiDi shows Puppeteer neither the toolbar nor a popup, so the
// functions here run in the browser's own window, and reach the popup through Firefox's Marionette actor.
import { until } from '../../support/extension-popup.js';
import { BROWSERS } from './browsers.js';

/** Firefox resizes a popup a moment after its content changes, and a click in that moment can miss. */
const SECOND_CLICK_MS = 10_000;
const POPUP = 'browser.webextension-popup-browser:not(.webextension-preload-browser)';

/** Returns a function that runs `fn` in the browser's window. Arguments and results cross as JSON. */
async function windowOf({ connection }) {
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const target = { context: tree.result.contexts[0].context };
  return async (fn, ...args) => {
    const expression = `(async () => JSON.stringify([await (${fn})(...${JSON.stringify(args)})]))()`;
    const { result } = await connection.send('script.evaluate', { expression, target, awaitPromise: true });
    if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value)[0];
  };
}

function registerActor() {
  const load = (path) => ChromeUtils.importESModule(`chrome://remote/content/${path}.sys.mjs`);
  const { session } = load('components/RemoteAgent').RemoteAgent.webDriverBiDi;
  load('marionette/actors/MarionetteCommandsParent').registerCommandsActor(session.id);
}

/** Starts Firefox, and installs the extension at `path`. */
export async function launchWithExtension(path, options) {
  const browser = await BROWSERS.Firefox({ args: ['--remote-allow-system-access'], ...options });
  const id = await browser.installExtension(path);
  const inWindow = await windowOf(browser);
  await inWindow(registerActor);

  /** Calls a method of the popup's actor. */
  const command = (method, ...args) =>
    inWindow(
      (css, name, values) => {
        const { currentWindowGlobal } = document.querySelector(css).browsingContext;
        return currentWindowGlobal.getActor('MarionetteCommands')[name](...values);
      },
      POPUP,
      method,
      args,
    );
  const isOpen = () =>
    inWindow((css) => document.querySelector(css)?.closest('panel').state === 'open', POPUP);
  const isClosed = () => inWindow((css) => !document.querySelector(css), POPUP);

  async function clickOn(xpath) {
    const element = await command('findElement', 'xpath', xpath, {});
    await command('sendQuery', 'MarionetteCommandsParent:clickElement', {
      elem: element,
      capabilities: { 'moz:webdriverClick': true },
    });
  }

  const popup = {
    async open() {
      await inWindow((css) => document.querySelector(css)?.closest('panel').hidePopup(), POPUP);
      await until(isClosed, 'The popup never closed.');
      await inWindow((addon) => {
        const { extension } = WebExtensionPolicy.getByID(addon);
        return extension.apiManager.global.browserActionFor(extension).triggerAction(window);
      }, id);
      await until(isOpen, 'The popup never opened.');
    },
    evaluate: (fn, arg) => command('executeScript', `return (${fn})(...arguments)`, [arg], {}),
    click: (name) => clickOn(`//button[.="${name}"]`),
    choose: (name) => clickOn(`//option[.="${name}"]`),
  };

  /** Firefox folds a prompt away if the focus moves as it opens. */
  const isPrompting = () =>
    inWindow(() => {
      const prompt = PopupNotifications.getNotification('addon-webext-permissions');
      if (prompt?.dismissed) prompt.reshow();
      return PopupNotifications.panel.state === 'open';
    });

  /** Presses a button of the popup, then Allow or Deny in Firefox's own prompt. Returns the prompt's text. */
  async function answerPrompt(button, label) {
    await popup.click(button);
    let again = Date.now() + SECOND_CLICK_MS;
    await until(async () => {
      if (await isPrompting()) return true;
      if (Date.now() < again) return false;
      again = Infinity;
      await popup.click(button);
    }, 'Firefox never asked.');
    return inWindow((name) => {
      const prompt = PopupNotifications.panel.firstElementChild;
      const words = prompt.textContent;
      [prompt.button, prompt.secondaryButton].find((button) => button.label === name).click();
      return words;
    }, label);
  }

  /** Does at once what Firefox does after 30 idle seconds, and returns the script's state. */
  const suspendBackground = () =>
    inWindow(async (addon) => {
      const { extension } = WebExtensionPolicy.getByID(addon);
      await extension.terminateBackground({ disableResetIdleForTest: true });
      return extension.backgroundState;
    }, id);

  return { browser, popup, answerPrompt, suspendBackground };
}
