import type { IDisposable, editor } from 'monaco-editor';
import type { Session } from 'robotlens/tools';
import { checkSettings, type Settings } from '../mirror.js';
import { LANGUAGE, type Model, type Monaco } from './api.js';
import { OpenFile, type RobotsTxtOptions } from './open-file.js';
import { paint, type Painter } from './painter.js';
import { registerProviders } from './providers.js';
import { suggestByChoice } from './suggest.js';

export interface RobotsTxtRegistration {
  /** The session of a model in this language. Change its text only through the model. */
  sessionOf(model: Model): Session;
  /** Changes the URLs, agent or origin: of one model, or else of all models, present and future. */
  configure(changes: Settings, model?: Model): void;
  /** Redraws a model. Call it after changing its session directly, as with `addUrls`. */
  refresh(model: Model): void;
  dispose(): void;
}

/** Adds the language `robots-txt`, for the editors and models that exist and for those made later. */
export function registerRobotsTxt(monaco: Monaco, options: RobotsTxtOptions = {}): RobotsTxtRegistration {
  if (!monaco?.languages || !monaco.editor)
    throw new TypeError(
      `The first argument is not Monaco. Pass the result of import * as monaco from 'monaco-editor'.`,
    );
  checkSettings(options);
  const defaults = { ...options };
  const files = new Map<Model, OpenFile>();
  const painters = new Map<editor.ICodeEditor, Painter>();
  const suggesters = new Map<editor.ICodeEditor, IDisposable>();
  const isRobots = (model: Model) => model.getLanguageId() === LANGUAGE;

  function fileOf(model: Model): OpenFile {
    if (!isRobots(model))
      throw new TypeError(`The model's language is "${model.getLanguageId()}". Set it to "${LANGUAGE}".`);
    if (!files.has(model)) files.set(model, new OpenFile(monaco, model, defaults));
    return files.get(model)!;
  }

  function close(model: Model) {
    files.get(model)?.dispose();
    files.delete(model);
  }

  const track = (model: Model) => (isRobots(model) ? fileOf(model) : close(model));

  function attach(view: editor.ICodeEditor) {
    painters.set(
      view,
      paint(monaco, view, (model) => (isRobots(model) ? fileOf(model).mirror.current : undefined)),
    );
    suggesters.set(view, suggestByChoice(view));
    view.onDidDispose(() => {
      for (const parts of [painters, suggesters]) {
        parts.get(view)?.dispose();
        parts.delete(view);
      }
    });
  }

  function refresh(model: Model) {
    for (const painter of painters.values()) painter.repaint();
    fileOf(model).changed();
  }

  monaco.languages.register({ id: LANGUAGE, aliases: ['robots.txt'], filenames: ['robots.txt'] });
  const registered = [
    monaco.languages.setLanguageConfiguration(LANGUAGE, { comments: { lineComment: '#' } }),
    ...registerProviders(monaco, fileOf),
    monaco.editor.onDidCreateModel(track),
    monaco.editor.onDidChangeModelLanguage(({ model }) => track(model)),
    monaco.editor.onWillDisposeModel(close),
    monaco.editor.onDidCreateEditor(attach),
  ];
  monaco.editor.getModels().forEach(track);
  monaco.editor.getEditors().forEach(attach);

  return {
    sessionOf: (model) => fileOf(model).mirror.session,
    configure(changes, model) {
      if (!model) {
        checkSettings(changes);
        Object.assign(defaults, changes);
      }
      for (const each of model ? [model] : files.keys()) {
        fileOf(each).mirror.configure(changes);
        refresh(each);
      }
    },
    refresh,
    dispose() {
      for (const part of registered) part.dispose();
      for (const parts of [painters, suggesters, files]) {
        parts.forEach((part) => part.dispose());
        parts.clear();
      }
    },
  };
}
