// Makes a double click or a double tap on a fix count once.
import { ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view';

/** The slowest double click that Windows can be set to, in milliseconds. */
const DOUBLE_PRESS_TIME = 900;
/** How far a finger strays between two taps, in pixels. */
const DOUBLE_PRESS_REACH = 16;
const EVENTS = ['pointerdown', 'mousedown', 'click', 'keydown'];

const repeats = (first: PointerEvent, second: PointerEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_PRESS_TIME &&
  Math.hypot(second.screenX - first.screenX, second.screenY - first.screenY) < DOUBLE_PRESS_REACH;

/**
 * A fix takes its own button away, so the second press lands on whatever comes in its place: the next fix,
 * the text, or a button of the host's. That is why this listens to the whole document.
 */
class OnePress {
  readonly #document: Document;
  #press: PointerEvent | undefined;
  /** Whether `#press` has applied a fix. */
  #isSpent = false;

  constructor(view: EditorView) {
    this.#document = view.dom.ownerDocument;
    for (const type of EVENTS) this.#document.addEventListener(type, this, true);
  }

  update({ transactions }: ViewUpdate): void {
    if (this.#press && transactions.some((each) => each.isUserEvent('input.fix'))) this.#isSpent = true;
  }

  destroy(): void {
    for (const type of EVENTS) this.#document.removeEventListener(type, this, true);
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === 'keydown') [this.#press, this.#isSpent] = [undefined, false];
    else if (event.type === 'pointerdown') {
      if (!this.#isSpent || !repeats(this.#press!, event)) [this.#press, this.#isSpent] = [event, false];
    } else if (this.#isSpent && event.detail > 0) {
      // A click by script or by a screen reader has no `detail`, and no press before it.
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

export const onePress = ViewPlugin.fromClass(OnePress);
