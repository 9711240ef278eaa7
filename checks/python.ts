export const PYTHON = process.env.LECTKIT_PYTHON ?? ".venv/bin/python";
