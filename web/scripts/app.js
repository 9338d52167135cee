// Every page works without these. They only spare the reader a reload.
import "./forms.js";
import "./lines.js";
import "./live.js";
import "./print.js";
import "./shell.js";
import "./swap.js";
import "./times.js";
