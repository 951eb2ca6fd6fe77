#pragma once

#include "core/lessons/lesson.h"

namespace segscope {

Lesson makeCountingPairsLesson();
Lesson makeStraitLesson();
Lesson makeCheatingLesson();
Lesson makeSmallObjectLesson();
Lesson makeUncertainTruthLesson();
Lesson makeJudgeLesson();
Lesson makeSplatBlurSliceLesson();
Lesson makeLongRangeLesson();
Lesson makeMeanFieldLesson();
Lesson makeMetropolisLesson();

}  // namespace segscope
