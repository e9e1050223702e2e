import { RobotsEditor } from 'robotlens/element';
import { parse } from 'robotlens';
import { createSession, lint } from 'robotlens/tools';
import { ask } from '../ask.js';
import Client from './client.js';

export const dynamic = 'force-dynamic';

export default function Page() {
  return (
    <>
      <output id="server">{ask({ parse, createSession, lint })}</output>
      <output id="element">{typeof RobotsEditor}</output>
      <Client />
    </>
  );
}
