import { createStore, type StoreApi } from 'zustand/vanilla';
import { contracts, lazyContracts } from '../contracts/index.ts';
import type { Contract } from '../core/contract/contract.ts';
import { Registry } from '../core/contract/registry.ts';
import type { OpenDocument } from './document.ts';
import { jsonSchemaContract } from './own-schema/schema-contract.ts';
import type { OpenRepository } from './repository/open-repository.ts';
import type { Pane } from './selection.ts';

export interface Notice {
  readonly id: number;
  readonly tone: 'done' | 'warning' | 'error';
  readonly message: string;
  readonly action?: {
    readonly label: string;
    readonly run: () => void;
    /** True if the action is the only way to recover some text. */
    readonly rescues?: boolean;
  };
  /** Ties the notice to one revision of a document. It replaces an earlier one of its kind, and disappears at the next revision. */
  readonly topic?: { readonly kind: string; readonly document: Pick<OpenDocument, 'id' | 'revision'> };
  /** The deleted document that it offers to restore. The notice goes when that leaves the trash. */
  readonly deletedId?: number;
}

/** What must be chosen before an edit can be made. */
export interface Question {
  readonly message: string;
  readonly answers: readonly { readonly label: string; readonly run: () => void }[];
}

/** The state of the browser's storage as a whole. Each document has its own besides. */
interface WorkspaceStorage {
  readonly loaded: boolean;
  /** Why the database cannot be used at all. */
  readonly error?: string;
}

export interface Studio {
  readonly registry: Registry;
  readonly storage: WorkspaceStorage;
  /** True once the browser has declined to protect the stored documents from eviction. */
  readonly persistenceRefused: boolean;
  readonly documents: readonly OpenDocument[];
  /** The documents that were deleted during this visit, oldest first. */
  readonly trash: readonly OpenDocument[];
  readonly activeId: number | undefined;
  readonly repository?: OpenRepository;
  /** The visible pane when the window has room for only one. */
  readonly front: Pane;
  /** The pane that was last asked for. Each request is a new object, on which the shell reopens the pane. */
  readonly paneRequest?: { readonly pane: Pane };
  readonly notices: readonly Notice[];
  /** A question whose dialog has not opened yet. */
  readonly question?: Question;
  /** The latest thing to be read out by a screen reader. */
  readonly announcement: string;
}

export type StudioStore = StoreApi<Studio>;

export const studio: StudioStore = createStore<Studio>(() => ({
  registry: new Registry(contracts).with(jsonSchemaContract),
  storage: { loaded: false },
  persistenceRefused: false,
  documents: [],
  trash: [],
  activeId: undefined,
  front: 'form',
  notices: [],
  announcement: '',
}));

/** Adds the contracts that are not in the first script. Call it once, before any document is opened. */
export async function loadLazyContracts(): Promise<void> {
  studio.setState({ registry: await currentRegistry().withLoaded(lazyContracts) });
}

export function currentRegistry(): Registry {
  return studio.getState().registry;
}

export function documentById(
  id: number | undefined,
  state: Studio = studio.getState(),
): OpenDocument | undefined {
  return state.documents.find((document) => document.id === id);
}

export function activeDocument(state: Studio = studio.getState()): OpenDocument | undefined {
  return documentById(state.activeId, state);
}

/** The document's contract, or the one that its own schema adds to. */
export function builtInContract({ contract, schema }: OpenDocument): Contract | undefined {
  return schema ? currentRegistry().byId(schema.base) : contract;
}

export function openSchemas({ documents }: Studio): OpenDocument[] {
  return documents.filter(({ contract }) => contract === jsonSchemaContract);
}

export function updateDocument(
  id: number | undefined,
  update: (document: OpenDocument) => OpenDocument,
  store: StudioStore = studio,
): void {
  store.setState(({ documents }) => ({
    documents: documents.map((document) => (document.id === id ? update(document) : document)),
  }));
}

/** True for the panes that are tabs of the dock. */
export function isDocked(pane: Pane): boolean {
  return ['preview', 'results', 'source', 'agents', 'problems', 'changes'].includes(pane);
}

/** Makes a pane visible, even if the user has closed it. */
export function showPane(pane: Pane): void {
  if (isDocked(pane)) updateDocument(activeDocument()?.id, (document) => ({ ...document, dock: pane }));
  studio.setState({ front: pane, paneRequest: { pane } });
}

/** Switches to a pane in a window that has room for only one. In a wider window, a closed pane stays closed. */
export function bringToFront(pane: Pane): void {
  studio.setState({ front: pane });
}

/** Shows one of the contract's views of the whole document, by index. */
export function showCanvas(canvas: number): void {
  showPane('canvas');
  updateDocument(activeDocument()?.id, (document) => ({ ...document, canvas }));
}
