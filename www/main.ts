import { Status, parse } from 'robotlens';

const NAMES = ['blocked', 'allowed', 'invalid', 'other-origin'];
const form = document.querySelector('form')!;
const value = (name: string) => (form.elements.namedItem(name) as HTMLInputElement).value;

function render(): void {
  const [robots, agent] = [parse(value('file')), value('agent')];
  const urls = value('urls')
    .split('\n')
    .filter((line) => line.trim());
  const statuses = robots.checkAll(urls, agent);
  const body = document.createElement('tbody');
  for (const [i, url] of urls.entries()) {
    const rule = statuses[i]! < Status.Invalid ? robots.explain(url, agent).rule : null;
    const row = body.insertRow();
    row.dataset.status = NAMES[statuses[i]!];
    for (const text of [url, row.dataset.status, rule?.line])
      row.insertCell().textContent = String(text ?? '');
  }
  document.querySelector('tbody')!.replaceWith(body);
}

form.addEventListener('input', render);
form.addEventListener('submit', (event) => event.preventDefault());
render();
