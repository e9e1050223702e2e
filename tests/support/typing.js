/**
 * Replaces the text of a CodeMirror editor by keyboard. Playwright's `fill` selects by script, and a redraw
 * before the editor hears of that puts the cursor back.
 */
export async function retype(box, text) {
  await box.press('ControlOrMeta+a');
  const { keyboard } = box.page();
  await (text ? keyboard.insertText(text) : keyboard.press('Delete'));
}
