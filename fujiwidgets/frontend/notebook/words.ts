export const words = {
  notLoaded: "Waiting for Python. If no cell is running, run this one again.",
};
