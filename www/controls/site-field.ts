// The Site field, which sets other sites' URLs aside.
import type { Tester } from '../tester.js';
import { createField } from './field.js';

export const createSiteField = (tester: Tester, onEdit: () => void) =>
  createField(
    'origin',
    (value) => {
      tester.setOrigin(value || undefined);
      return value ? 'URLs of other sites are set aside' : 'Optional: sets other sites aside';
    },
    onEdit,
  );
