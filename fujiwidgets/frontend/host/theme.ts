// Follows the host's light or dark theme, and the system's where the host has none.

function isDark(system: MediaQueryList): boolean {
  const { dataset, classList } = document.body;
  const vscode = [...classList].filter((name) => /^vscode-(light|dark|high-contrast)/.test(name));
  if (vscode.length) return !vscode.some((name) => name.endsWith("light"));
  if (dataset.jpThemeLight) return dataset.jpThemeLight === "false";
  if (classList.contains("dark") || classList.contains("light")) return classList.contains("dark");
  // Colab uses the first, and Sphinx's and Jupyter Book's themes the second.
  const page = document.documentElement.getAttribute("theme") ?? document.documentElement.dataset.theme;
  return page === "dark" || (page !== "light" && system.matches);
}

export function followTheme(root: HTMLElement): () => void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    root.dataset.theme = isDark(system) ? "dark" : "light";
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributeFilter: ["class", "data-jp-theme-light"] });
  observer.observe(document.documentElement, { attributeFilter: ["theme", "data-theme"] });
  system.addEventListener("change", apply);
  apply();
  return () => {
    observer.disconnect();
    system.removeEventListener("change", apply);
  };
}
