#pragma once

#include "ui/workspaces/segment/frame.h"

#include <QWidget>

class QLabel;

namespace segscope {

class Banner;

/// Displays the result's scores beside the compared ones, and whether they improve on the input.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard();

    void showFrame(const SegmentFrame& frame);

private:
    struct Row {
        QLabel* name;
        QLabel* compared;
        QLabel* displayed;
        QLabel* change;
    };

    void showComparison(const SegmentFrame& frame);

    QLabel* comparedName_;
    QLabel* displayedName_;
    std::vector<Row> rows_;
    Banner* comparison_;
};

}  // namespace segscope
