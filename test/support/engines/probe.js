// The proxy puts this before each page's own scripts, as WebDriver has no way to do so.
(() => {
  // Session storage keeps the faults of earlier pages too.
  const note = (fault) => sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  addEventListener('error', ({ message, filename, lineno, colno }) => {
    // This notice is not an exception: the browser reports the remaining sizes in the next frame.
    if (!message.startsWith('ResizeObserver loop')) note(`${message} at ${filename}:${lineno}:${colno}`);
  });
  // A game whose script throws is caught, and logged.
  console.error = (...parts) => note(parts.join(' '));
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} at ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
    // Firefox 102 applies the policy to its own style sheet, whose spare arrows for number fields are data URLs.
    if (violatedDirective === 'img-src' && blockedURI === 'data' && navigator.userAgent.includes('Firefox')) return;
    note(`${violatedDirective} forbids ${blockedURI} in ${sourceFile}`);
  });

  // A test clicks faster than a person, so each click is dated a second after the one before, and none is a double tap.
  let time = 0;
  const date = (event) => {
    time += 1000;
    Object.defineProperty(event, 'timeStamp', { value: time });
  };
  addEventListener('click', date, { capture: true });
})();
