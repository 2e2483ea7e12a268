// What `guimut strengthen` calls between the statements of a test. It answers questions, each of
// which is the very expression that a check would have. Assertions/Search.h has the messages.
pragma Singleton
import QtQuick 2.15
import "Questions.js" as Questions

QtObject {
    readonly property var request: JSON.parse(Guimut.plugin.request() || "null")

    // `evaluate` runs code at the place, where `names` may be in scope. Gives whether the test must
    // end, since a trial has gone its own way.
    function reach(place, isLast, names, evaluate) {
        if (!request || (request.trial && request.trial.place !== place))
            return false;
        const attempt = code => {
            try {
                return evaluate(code);
            } catch (error) {
                return undefined;
            }
        };
        if (request.trial)
            [request.settle, ...request.trial.inputs].forEach(code => evaluate(code));
        if (isLast)
            evaluate(request.settle);
        const found = request.questions ? { "questions": request.questions[place] || [] }
                                        : Questions.find(names, request.types, isLast, attempt, Guimut.plugin.ownProperties);
        const answers = {};
        for (const question of found.questions)
            answers[question] = JSON.stringify(attempt(question)) || "";
        Guimut.plugin.answer(JSON.stringify({
            "place": place,
            "answers": answers,
            "offers": found.offers || [],
            "passwords": found.passwords || []
        }));
        return Boolean(request.trial);
    }
}
