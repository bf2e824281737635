// The page's side of python-worker.js: one worker and one run at a time, and every run ends.

const RUN_SECONDS = 10;
// Python stops itself at its deadline, unless it is stuck in compiled code or catches everything.
const GRACE_SECONDS = 3;
const SILENT_SECONDS = 60;

const FAILURES = {
  download: "Fikk ikke lastet Python. Sjekk nettforbindelsen, og trykk «Sjekk» igjen.",
  crash: "Python krasjet. Det skyldes oftest at koden bruker for mye minne. Koden din er beholdt.",
  timeout: "Koden brukte for lang tid og ble stanset. Har du en løkke som aldri tar slutt?",
  stopped: "Kjøringen er stoppet. Koden din er beholdt.",
};

let worker;
let ready = false;
let job;
let watchdog;

/** Starts fetching Python, unless that is done already. */
export function warmUp() {
  if (worker) return;
  worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => fail(ready ? "crash" : "download");
  watch(SILENT_SECONDS, "download");
}

/** Resolves to feedback. `onProgress` gets the share that is fetched, then null as the code starts. */
export function grade(id, code, onProgress) {
  stop();
  return new Promise((resolve) => {
    job = { id, code, onProgress, resolve };
    warmUp();
    if (ready) send();
    else onProgress(0);
  });
}

export function stop() {
  if (job) fail("stopped");
}

function receive(data) {
  if (data.failure) {
    fail(data.failure);
  } else if (data.feedback) {
    if (data.bloated) discard();
    finish(data.feedback);
  } else if (data.ready) {
    ready = true;
    clearTimeout(watchdog);
    if (job) send();
  } else {
    watch(SILENT_SECONDS, "download");
    job?.onProgress(data.progress);
  }
}

function send() {
  job.onProgress(null);
  worker.postMessage({ id: job.id, code: job.code, seconds: RUN_SECONDS });
  watch(RUN_SECONDS + GRACE_SECONDS, "timeout");
}

function watch(seconds, failure) {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, seconds * 1000, failure);
}

function fail(failure) {
  discard();
  finish({ passed: false, stopped: failure === "stopped", message: FAILURES[failure] });
}

function discard() {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = undefined;
  ready = false;
}

function finish(feedback) {
  clearTimeout(watchdog);
  job?.resolve(feedback);
  job = undefined;
}
