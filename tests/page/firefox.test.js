process.env.BROWSER_UNDER_TEST = "firefox";
await import("./browser/all.js");
