import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
// oxlint-disable-next-line no-unassigned-import -- It defines <robots-editor>.
import 'robotlens/element';

// Outside the component: a new array on each render would undo the user's changes to the list.
const URLS = ['/', '/admin/users', '/blog/hello'];

function RobotsForm() {
  const [saved, setSaved] = useState('User-agent: *\nDisallow: /admin/\n');
  const [text, setText] = useState(saved);

  function save(event) {
    event.preventDefault();
    setSaved(new FormData(event.currentTarget).get('robots'));
  }

  return (
    <form onSubmit={save}>
      <label htmlFor="robots">Crawler rules</label>
      <robots-editor
        id="robots"
        name="robots"
        agent="Googlebot"
        urls={URLS}
        required
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button disabled={text === saved}>Save</button>
      <button type="button" onClick={() => setText(saved)}>
        Revert
      </button>
      <pre>{saved}</pre>
    </form>
  );
}

createRoot(document.getElementById('app')).render(
  <StrictMode>
    <RobotsForm />
  </StrictMode>,
);
