export const SETTINGS_FILE = 'robotlens.config.json';
