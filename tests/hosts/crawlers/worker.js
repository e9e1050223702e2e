import * as entry from 'robotlens/client';
import { useClient } from './use-client.js';

export default {
  test: async (_, { SITE }) => console.log(await useClient(entry, SITE)),
};
