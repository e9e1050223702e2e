import { answer } from './answer.js';

document.querySelector('output').textContent = answer();
