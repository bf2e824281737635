// Runs Python off the page's thread. It sends {progress} while it loads, then {ready} or {failure},
// and answers each {id, code, seconds} with {feedback} or {failure}.

const FOLDER = new URL("../python/", import.meta.url);
const MOST_MEMORY = 512 * 2 ** 20;

// Python gets a MemoryError at this size. Left alone it would take 4 GB, and a phone kills the tab.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

async function get(name, options) {
  const response = await fetch(new URL(name, FOLDER), options);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response;
}

/** The contents of each large file, by name. */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const transform = (chunk, stream) => {
    loaded += chunk.length;
    postMessage({ progress: loaded / total });
    stream.enqueue(chunk);
  };
  const entries = Object.keys(sizes).map(async (name) => {
    const body = (await get(name)).body.pipeThrough(new TransformStream({ transform }));
    return [name, await new Response(body).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(entries));
}

async function start(stdout) {
  // These two change with the course, and must be as new as the page.
  const fresh = { cache: "no-cache" };
  const manifest = await (await get("manifest.json", fresh)).json();
  const [files, lessons, { loadPyodide }] = await Promise.all([
    download(manifest.sizes),
    get(manifest.lessons, fresh).then((response) => response.arrayBuffer()),
    import(new URL("pyodide.mjs", FOLDER)),
    import(new URL("pyodide.asm.mjs", FOLDER)),
  ]);
  // Pyodide's loader reports neither progress nor failure, so it is handed what we have fetched.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).split("/").pop()], { headers });
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({ indexURL: FOLDER.href, jsglobals: {}, env, stdout });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of [files["numpy.zip"], lessons]) {
    pyodide.unpackArchive(archive, "zip", { extractDir });
  }
  pyodide.runPython("from lessons.exercises.browser import prepare, reply");
  pyodide.runPython("prepare('/home', '/lib', '/tmp')");
  return pyodide;
}

async function serve() {
  let lastLine;
  const pyodide = await start((line) => {
    lastLine = line;
  });

  // Python polls this "buffer" as it runs, and 2 means KeyboardInterrupt.
  let deadline = Infinity;
  pyodide.setInterruptBuffer({
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return 2;
    },
    set 0(_) {},
  });

  // All of Python's state is in this memory. Copying it back undoes whatever a run did, in
  // milliseconds where a restart takes seconds. JavaScript must then hold no Python object from
  // the run, so it is started through the C API and answers on stdout.
  const wasm = pyodide._module;
  const pristine = wasm.HEAPU8.slice();

  self.onmessage = ({ data: { id, code, seconds } }) => {
    try {
      const call = `print(reply(${JSON.stringify(JSON.stringify({ id, code }))}), flush=True)`;
      lastLine = "";
      deadline = performance.now() + seconds * 1000;
      wasm._PyRun_SimpleString(wasm.stringToNewUTF8(call));
      // Memory never shrinks, so only a new worker gives a large allocation back.
      const bloated = wasm.HEAPU8.length > MOST_MEMORY / 2;
      postMessage({ feedback: JSON.parse(lastLine), bloated });
      wasm.HEAPU8.set(pristine);
      wasm.HEAPU8.fill(0, pristine.length);
    } catch (error) {
      console.warn(error);
      postMessage({ failure: "crash" });
    }
  };
  postMessage({ ready: true });
}

serve().catch((error) => {
  console.warn(error);
  postMessage({ failure: "download" });
});
