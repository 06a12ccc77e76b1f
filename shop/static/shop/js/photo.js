// A photo that is dropped on the chat, pasted into it or picked with its button.

import { byId } from "./page.js";

const SIDE = 512;
const picker = byId("photo");

/** Shrunk here, so that little is uploaded and none of what the camera noted. Null if the browser can't read it. */
async function drawn(file) {
  const whole = await createImageBitmap(file).catch(() => null);
  if (!whole) return null;
  const scale = Math.min(1, SIDE / Math.max(whole.width, whole.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(whole, 0, 0, canvas.width, canvas.height);
  whole.close();
  return Object.assign(canvas, { role: "img", ariaLabel: "Your photo" });
}

/** Resolves to the number of the turn that answers it and a canvas to show, or throws what to tell the shopper. */
export async function upload(file) {
  const canvas = await drawn(file);
  const body = canvas ? await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85)) : file;
  const { address, largest } = picker.dataset;
  if (body.size > largest) throw new Error(`That file is not a photo of at most ${largest / 1e6} MB.`);
  const headers = { ...JSON.parse(document.body.getAttribute("hx-headers")), "HX-Request": "true" };
  const answer = await fetch(address, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => ({ error: "The photo could not be sent. Reload the page and try again." }));
  if (answer.error) throw new Error(answer.error);
  return { turn: answer.turn, canvas };
}

/** Does nothing where photo search is off. */
export function onPhoto(take) {
  if (!picker) return;
  const chat = byId("chat");
  const hasFiles = (data) => data.types.includes("Files");
  byId("pick-photo").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files.length) take(picker.files[0]);
    picker.value = ""; // so that the same file can be picked again
  });
  chat.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // Office programs put a picture of the copied text beside it.
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    take(files[0]);
  });
  chat.addEventListener("dragover", (event) => {
    if (!hasFiles(event.dataTransfer)) return;
    event.preventDefault();
    chat.classList.add("dropping");
  });
  chat.addEventListener("dragleave", () => chat.classList.remove("dropping"));
  chat.addEventListener("drop", (event) => {
    chat.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}
