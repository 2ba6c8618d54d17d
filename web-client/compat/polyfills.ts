/** Supplies what `polyfilled.ts` lists. Each library leaves a browser's own version in place. */
import 'core-js/stable/array/at';
import 'core-js/stable/array/find-last';
import 'core-js/stable/array/find-last-index';
import 'core-js/stable/array/to-reversed';
import 'core-js/stable/array/to-sorted';
import 'core-js/stable/array/to-spliced';
import 'core-js/stable/array/with';
import 'core-js/stable/object/has-own';
import 'core-js/stable/string/at';
import 'core-js/stable/structured-clone';
import 'canvas-roundrect-polyfill';
import 'unicode-segmenter/intl-polyfill';
import 'wicg-inert';
import dialogs from 'dialog-polyfill';
import { browserHas } from './polyfilled.ts';
import './dialog.css';

// The library works on one element at a time, so each dialog is registered when it is first opened.
if (!browserHas('HTMLDialogElement.prototype.showModal')) {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      dialogs.forceRegisterDialog(this);
      this.showModal();
    },
  });
}
