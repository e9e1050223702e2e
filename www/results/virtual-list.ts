// A list that makes elements only for the rows in sight, and keeps a cursor that keys and clicks move.
import { element, setAttributes } from '../dom.js';

/** Browsers cap an element's height, Firefox at about 17 million pixels. A longer list scrolls to scale. */
const MAX_HEIGHT = 8_000_000;
const SPARE_ROWS = 4;

export interface RowSource {
  create(): HTMLElement;
  fill(row: HTMLElement, index: number): void;
  /** `pressed` is for a click, Enter or Space, as against a move of the cursor. */
  choose(index: number, pressed: boolean): void;
}

export class VirtualList {
  cursor = -1;
  #scroller: HTMLElement;
  #source: RowSource;
  #window = element('div');
  #spacer = element('div', 'spacer', this.#window);
  #count = 0;
  #first = 0;
  /** Kept from events, since reading them while drawing would force a layout. */
  #height = 0;
  #scrollTop = 0;
  /** Follows `--row-height` in results.css, which depends on the window's width. */
  #rowHeight = 32;

  constructor(scroller: HTMLElement, source: RowSource) {
    this.#scroller = scroller;
    this.#source = source;
    scroller.append(this.#spacer);
    const measure = () => {
      [this.#height, this.#scrollTop] = [scroller.clientHeight, scroller.scrollTop];
      this.#draw();
    };
    new ResizeObserver(() => {
      this.#rowHeight = Number.parseFloat(getComputedStyle(scroller).getPropertyValue('--row-height'));
      this.#sizeSpacer();
      measure();
    }).observe(scroller);
    scroller.addEventListener('scroll', measure);
    scroller.addEventListener('keydown', (event) => this.#onKey(event));
    scroller.addEventListener('click', ({ target }) => {
      const slot = [...this.#window.children].findIndex((row) => row.contains(target as Node));
      if (slot >= 0) this.moveTo(this.#first + slot, true);
    });
  }

  show(count: number): void {
    this.#count = count;
    this.#scroller.hidden = count === 0;
    this.#sizeSpacer();
    this.#draw();
  }

  rewind(): void {
    this.#scroller.scrollTop = this.#scrollTop = 0;
  }

  moveTo(index: number, pressed = false): void {
    if (this.#count === 0) return;
    this.cursor = Math.max(0, Math.min(index, this.#count - 1));
    const [top, scale] = [this.cursor * this.#rowHeight, this.#scale()];
    const lowest = Math.ceil((top + this.#rowHeight - this.#height) / scale);
    this.#scroller.scrollTop = Math.min(Math.max(this.#scrollTop, lowest), Math.floor(top / scale));
    this.#scrollTop = this.#scroller.scrollTop;
    this.#source.choose(this.cursor, pressed);
    this.#draw();
  }

  #sizeSpacer(): void {
    this.#spacer.style.height = `${Math.min(this.#count * this.#rowHeight, MAX_HEIGHT)}px`;
  }

  /** How many pixels of rows pass for each pixel scrolled. */
  #scale(): number {
    return Math.max(1, (this.#count * this.#rowHeight - this.#height) / (MAX_HEIGHT - this.#height));
  }

  #draw(): void {
    const scale = this.#scale();
    const top = Math.min(this.#scrollTop * scale, Math.max(0, this.#count * this.#rowHeight - this.#height));
    this.#first = Math.max(0, Math.floor(top / this.#rowHeight) - SPARE_ROWS);
    const end = Math.min(this.#count, Math.ceil((top + this.#height) / this.#rowHeight) + SPARE_ROWS);
    this.#window.style.translate = `0 ${Math.round(top / scale - top + this.#first * this.#rowHeight)}px`;
    const rows = this.#window.children;
    while (rows.length > end - this.#first) this.#window.lastChild!.remove();
    while (rows.length < end - this.#first) this.#window.append(this.#source.create());
    const idOf = (index: number) => `${this.#scroller.id}-${index}`;
    for (let index = this.#first; index < end; index++) {
      const row = rows[index - this.#first] as HTMLElement;
      setAttributes(row, { id: idOf(index), 'aria-selected': index === this.cursor });
      this.#source.fill(row, index);
    }
    const inSight = this.cursor >= this.#first && this.cursor < end;
    setAttributes(this.#scroller, { 'aria-activedescendant': inSight ? idOf(this.cursor) : null });
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.floor(this.#height / this.#rowHeight);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
      ' ': 0,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.moveTo(this.cursor + step, step === 0);
  }
}
