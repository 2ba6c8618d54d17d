/**
 * Tells a browser that is older than those in .browserslistrc so. It is a classic script in ES5, which the build copies with only
 * its types removed, so that any browser can run it.
 */
(function (): void {
  // Chromium 85 brought the first of these, Firefox 102 the second and Safari 15 the third.
  if ('replaceAll' in String.prototype && 'TransformStream' in window && 'BigInt64Array' in window) return;
  var notice = document.getElementById('too-old') as HTMLElement;
  var language = (navigator.language || 'en').slice(0, 2).toLowerCase();
  var own = (notice.querySelector('[lang="' + language + '"]') || notice.querySelector('[lang="en"]')) as HTMLElement;
  own.removeAttribute('hidden');
  notice.removeAttribute('hidden');
  // The page's own script stops when it finds no root.
  document.body.removeChild(document.getElementById('page') as HTMLElement);
})();
