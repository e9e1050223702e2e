// The comment over a log's paths. The counts are never saved, so it is how a stored list is known to be a log's.

export const LOG_HEADING = '# Paths from an access log';

export const hasLogPaths = (list: string) =>
  list.startsWith(LOG_HEADING) || list.includes(`\n${LOG_HEADING}`);
