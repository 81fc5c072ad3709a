// Lets a program under Node see the real environment, for LEDGE_DATA.
Module.preRun = () => Object.assign(ENV, process.env);
