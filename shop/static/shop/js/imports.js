// Refuses a file that is too large before it is sent, and keeps a stale preview from being confirmed.

const file = document.querySelector("[data-largest]");
file?.addEventListener("change", () => {
  const refusal = file.files[0]?.size > Number(file.dataset.largest) ? file.dataset.tooLarge : "";
  file.setCustomValidity(refusal);
  document.getElementById("id_file_error").textContent = refusal;
});

document.getElementById("columns")?.addEventListener("change", () => {
  const confirm = document.querySelector("[name=confirm]");
  if (confirm) {
    confirm.name = "check";
    confirm.textContent = "Update the preview first";
  }
});
