/**
 * Keeps text from a file as text. VS Code's messages turn `[a](command:b)` into a link that runs a command,
 * and its status bar turns `$(a)` into an icon. A zero-width space stops both.
 */
export const plain = (text: string) => text.replace(/(?<=[\]$])\(/g, '\u200b(');
