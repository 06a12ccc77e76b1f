import "./requests.js";
import "./controls.js";
import "./menus.js";
import "./search.js";
import "./drawer.js";
import "./chat.js";
