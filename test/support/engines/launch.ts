/** Starts a real browser of each engine, with a profile of its own, and stops it when the test ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { onTestFinished } from 'vitest';
import { folderWith } from '../folder.ts';
import { freePort, listeningAt } from '../ports.ts';
import { findProgram } from '../programs.ts';
import { watchOverDevTools } from './devtools.ts';

const QT_BROWSER = fileURLToPath(new URL('qt-browser.py', import.meta.url));
const COMMAND_MS = 50_000;
/** Chromium's sandbox does not start for root. */
const SANDBOX = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** `launch` takes the proxy's address and the window's size. The big screen is the same browser, unless there is a `launchTv`. */
export const ENGINES = [
  { name: 'Chromium', needs: ['chromium', 'chromedriver'], launch: chromium },
  {
    name: 'Chromium 87',
    needs: ['chromium', 'chromedriver', 'qtwebengine', 'xvfb'],
    launch: chromium,
    launchTv: qtWebEngine,
  },
  { name: 'Firefox', needs: ['firefox', 'geckodriver'], launch: firefox },
  { name: 'WebKit', needs: ['webkitdriver', 'xvfb'], launch: webKit },
];

function chromium(proxy, { width, height }) {
  const args = ['--headless', '--disable-gpu', '--disable-quic', '--disable-component-update', ...SANDBOX];
  args.push(`--proxy-server=${proxy}`, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  const mobileEmulation = { deviceMetrics: { width, height, pixelRatio: 1, touch: false, mobile: false } };
  return session('chromedriver', { 'goog:chromeOptions': { binary: findProgram('chromium'), args, mobileEmulation } });
}

async function qtWebEngine(proxy, { width, height }) {
  const port = await freePort();
  start('/usr/bin/python3', [QT_BROWSER, proxy, width, height], {
    ...ownHome(),
    ...(await ownDisplay()),
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: ['--disable-gpu', ...SANDBOX].join(' '),
  });
  await listeningAt(port);
  return watchOverDevTools(port);
}

async function firefox(proxy, size) {
  const prefs = {
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    // Safari has no <dialog> before 15.4, and no WebKit that old is packaged. New Firefoxes ignore this.
    'dom.dialog_element.enabled': false,
  };
  const options = { binary: findProgram('firefox'), args: ['-headless'], prefs };
  const flags = ['--websocket-port=0'];
  const driver = await session('geckodriver', { proxy: manual(proxy), 'moz:firefoxOptions': options }, { flags });
  return resized(driver, size);
}

async function webKit(proxy, size) {
  const env = await ownDisplay();
  return resized(await session('webkitdriver', { proxy: manual(proxy) }, { env }), size);
}

function manual(proxy) {
  return { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy };
}

/** Gives the page this size, without the window's own bars, as far as the browser allows. */
async function resized(driver, { width, height }) {
  const bars = await driver.executeScript('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + bars });
  return driver;
}

/** The driver is started here because Selenium's own launcher may download one. */
async function session(program, capabilities, { flags = [], env = {} } = {}) {
  const port = await freePort();
  start(findProgram(program), [`--port=${port}`, ...flags], { ...ownHome(), ...env });
  await listeningAt(port);
  const driver = WebDriver.createSession(executorAt(port), capabilities);
  await driver.getSession();
  onTestFinished(() => driver.quit());
  return driver;
}

/** A command that gets no answer fails by name, and does not use up the test's whole time. */
function executorAt(port) {
  const executor = new Executor(new HttpClient(`http://127.0.0.1:${port}`));
  const giveUp = async (command) => {
    await setTimeout(COMMAND_MS, undefined, { ref: false });
    throw new Error(`The browser did not answer ${command.getName()}.`);
  };
  return { execute: (command) => Promise.race([executor.execute(command), giveUp(command)]) };
}

async function ownDisplay() {
  const xvfb = start(findProgram('xvfb'), ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24']);
  const [number] = await once(xvfb.stdio[3], 'data');
  return { DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11', QT_QPA_PLATFORM: 'xcb' };
}

/** Keeps the browser out of the user's own folders, and in English. */
function ownHome() {
  const home = folderWith({})();
  return { HOME: home, TMPDIR: home, LANG: 'en_US.UTF-8' };
}

function start(program, args, env = {}) {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const exit = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  return child;
}
