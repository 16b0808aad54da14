process.env.BROWSER_UNDER_TEST = "chromium";
await import("./browser/all.js");
