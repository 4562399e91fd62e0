### What the page says before it has started, or after it has stopped. `scripts/fill-texts.js` puts these in place.

start-name = Breakeven
start-title = Breakeven: which upgrade is better for you?
start-description = Boss or attack? Type three numbers and get the answer, with a map of where it changes. For MapleStory, Blade & Soul, New World, Neopets and more.
start-picture = A map in blue and amber, with the line where two upgrades break even
start-loading = Loading the calculator…
start-needs-scripts = Breakeven needs JavaScript and WebAssembly.
start-failed = Breakeven couldn't load. Check your connection, and update your browser. Your work is safe.
start-stopped = Breakeven hit a bug and stopped. Your work is safe.
start-reload = Reload
start-worker-failed = The search couldn't run. Reload to try again. Your work is safe.
start-picture-needs-browser = readPicture needs a browser, which decodes the picture. It does not run in Node.
start-picture-needs-image = image: give the bytes of a PNG or JPEG file, as a Uint8Array or a Blob.
