// Every test that needs a browser. They run in one process, so that they share one browser.
import "./use.js";
import "./access.js";
import "./truth.js";
import "./keeping.js";
import "./saving.js";
import "./layout.js";
import "./lecture.js";
