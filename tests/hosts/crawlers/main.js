import * as entry from 'robotlens/client';
import { useClient } from './use-client.js';

console.log(await useClient(entry, process.argv[2]));
