import { RobotsEditor } from '../editors/element/robots-editor.js';

export { RobotsEditor };

declare global {
  interface HTMLElementTagNameMap {
    'robots-editor': RobotsEditor;
  }
}

// A server has no registry, and a page may load the element twice.
if (globalThis.customElements && !customElements.get('robots-editor'))
  customElements.define('robots-editor', RobotsEditor);
