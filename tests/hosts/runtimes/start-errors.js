import * as main from 'robotlens';
import * as tools from 'robotlens/tools';

const starts = [() => main.parse('').isAllowed('/'), main.init, () => tools.lint(''), tools.init];
const messages = [];
for (const start of starts) {
  try {
    await start();
    messages.push('started');
  } catch (error) {
    messages.push(error.message);
  }
}
console.log(JSON.stringify(messages));
