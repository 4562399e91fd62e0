// How tests and benchmarks start the browser. `need_chromium` in `tools.sh` sets CHROMIUM.
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
