'use client';

import { useEffect, useState } from 'react';
import { parse } from 'robotlens';
import { robotsTxt } from 'robotlens/codemirror';
import { RobotsEditor } from 'robotlens/element';
import { registerRobotsTxt } from 'robotlens/monaco';
import { createSession, lint } from 'robotlens/tools';
import { ask } from '../ask.js';

export default function Client() {
  const [answers, setAnswers] = useState();
  useEffect(() => setAnswers(ask({ parse, createSession, lint })), []);
  return (
    <>
      <output id="client">{answers}</output>
      <output id="editors">
        {[robotsTxt, RobotsEditor, registerRobotsTxt].map((entry) => typeof entry).join()}
      </output>
      <robots-editor urls="/cart">{'User-agent: *\nDisallow: /cart'}</robots-editor>
    </>
  );
}
