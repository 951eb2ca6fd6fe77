#include "core/engine/method.h"

#include "core/engine/methods/bilateral_solver_method.h"
#include "core/engine/methods/crf_method.h"
#include "core/engine/methods/grid_methods.h"

namespace segscope {

const std::vector<Method>& getMethods()
{
    static const std::vector<Method> all = {makeCrfMethod(), makeGraphCutMethod(), makeGridMeanFieldMethod(),
                                            makeBilateralSolverMethod()};
    return all;
}

const Parameter& getMethodParameter()
{
    static const Parameter parameter = [] {
        Parameter choice{.key = "method",
                         .name = Text::tr("Method"),
                         .help = Text::tr("The inference algorithm that computes labels from the unary costs."),
                         .kind = Parameter::Kind::Choice,
                         .defaultValue = getMethods().front().key};
        for (const Method& method : getMethods())
            choice.choices.push_back({method.key, method.name});
        return choice;
    }();
    return parameter;
}

const Method& getSelectedMethod(const Settings& settings)
{
    const SettingValue& value = getMethodParameter().getValue(settings);
    getMethodParameter().validate(value);
    return getMethods()[getMethodParameter().getChoiceIndex(value)];
}

}  // namespace segscope
