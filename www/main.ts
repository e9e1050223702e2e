import { attachDownload } from './controls/download.js';
import { attachFiles } from './controls/files.js';
import { attachMenus } from './controls/menus.js';
import { attachSharing } from './controls/share.js';
import { attachGenerator } from './generator/form.js';
import { robotsOpener } from './loading/robots-file.js';
import { attachSite } from './loading/site.js';
import { keepForOffline } from './offline/register.js';
import { SAMPLES } from './samples.js';
import { createStage } from './stage.js';
import { Workspace } from './workspace.js';

const stage = createStage(
  () => workspace.touch(),
  (edit) => workspace.fileEdited(edit),
  () => workspace.keepCopy(),
);
const workspace: Workspace = new Workspace(stage);
await workspace.start(SAMPLES[0]!.draft);
const openRobots = robotsOpener(workspace);
attachFiles(openRobots, stage.list);
attachSite(openRobots);
attachDownload(stage);
attachMenus(workspace);
attachGenerator(workspace);
await attachSharing(workspace, stage);
// The editors are hidden until now, since the draft would replace what was typed in them.
document.body.removeAttribute('aria-busy');
void keepForOffline();
