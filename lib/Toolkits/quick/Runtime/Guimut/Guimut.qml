// The hooks that a mutated QML file calls. `name` is a site's key in schemata, and a mutant's id in
// a tree. The plug-in decides what happens; the program's own code is called from here, so that its
// errors keep their place and their stack.
pragma Singleton
import QtQuick 2.15

QtObject {
    id: hooks

    readonly property var plugin: load()

    // To import a folder is the one way to load a plug-in that is not on the import path. Qt 5.15
    // and 6.4 then refuse the module for its name, but the library has registered its type by then.
    function load() {
        // Only Qt 6 has this function.
        const folder = typeof Qt.color === "function" ? "quick6" : "quick5";
        let refusal;
        try {
            Qt.createQmlObject(`import QtQuick 2.15; import "${folder}"; QtObject {}`, hooks);
        } catch (error) {
            refusal = error;
        }
        try {
            return Qt.createQmlObject("import GuimutPlugin 1.0; Hooks {}", hooks);
        } catch (error) {
            throw refusal || error;
        }
    }

    // These four run when the object is complete.
    function object(object, name, imports, code) {
        hooks.plugin.object(object, name, imports, code);
    }

    function setting(object, name, property, value) {
        hooks.plugin.setting(object, name, property, value);
    }

    function listener(object, name) {
        hooks.plugin.listener(object, name, "", false);
    }

    function pair(object, name, code, isFirst) {
        hooks.plugin.listener(object, name, code, isFirst);
    }

    // Runs a handler's code, as often as the mutant has it, with the handler's `this` and `arguments`.
    function listen(name, run, object, values) {
        let result;
        for (let calls = hooks.plugin.fire(name, object); calls > 0; --calls)
            result = run.apply(object, values);
        return result;
    }

    // Runs a handler of a property's change, unless that is the replacement of its constant.
    function hear(name, run, object, values) {
        return hooks.plugin.isReplacingConstant() ? undefined : run.apply(object, values);
    }

    // Gives what to connect to a signal. Without a mutant it is the very function, which the
    // program may disconnect later.
    function connected(name, listener) {
        if (typeof listener !== "function" || !hooks.plugin.wraps(name))
            return listener;
        return function (...values) {
            return hooks.listen(name, () => listener.apply(this, values));
        };
    }

    // Gives the value of a binding.
    function bind(name, object, property, value) {
        const other = hooks.plugin.update(name, object, property, value, true);
        return other ? other[0] : value;
    }

    // `write` makes an assignment, or calls a method that does as much.
    function assign(name, object, property, value, write) {
        const other = hooks.plugin.update(name, object, property, value, false);
        return other && other.length === 0 ? value : write(other ? other[0] : value);
    }
}
