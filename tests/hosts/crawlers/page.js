import * as entry from 'robotlens/client';
import { useClient } from './use-client.js';

document.querySelector('output').textContent = await useClient(entry, location.hash.slice(1));
