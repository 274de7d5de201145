import { useRef, useState } from 'preact/hooks';

export interface Action {
  readonly busy: boolean;
  /** What the last run threw, for `<ErrorMessage>`. */
  readonly error: unknown;
  /** Does nothing while an earlier run is going, so that a double click acts once. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** `run`, as a form's `onSubmit`. */
  readonly submit: (work: () => Promise<unknown>) => (event: Event) => void;
  readonly clear: () => void;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });

  function finish(error?: unknown): void {
    running.current = false;
    setState({ busy: false, error });
  }

  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    work().then(() => finish(), finish);
  }

  return {
    busy: state.busy,
    error: state.error,
    run,
    submit: (work) => (event) => {
      event.preventDefault();
      run(work);
    },
    clear: () => setState({ busy: running.current }),
  };
}
