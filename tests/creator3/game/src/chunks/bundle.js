System.register([], () => ({ setters: [], execute() {} }));
