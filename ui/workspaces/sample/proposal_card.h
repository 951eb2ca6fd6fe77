#pragma once

#include "core/sampling/level_set_sampler.h"

#include <QWidget>

class QLabel;

namespace segscope {

/// Displays the terms of one Metropolis-Hastings acceptance test.
class ProposalCard : public QWidget {
    Q_OBJECT

public:
    ProposalCard();

    void showProposal(const Proposal& proposal);

private:
    struct Term {
        QLabel* value = nullptr;
        QLabel* detail = nullptr;
    };

    Term addTerm(const QString& name);

    Term perturbation_;
    Term posteriorRatio_;
    Term forwardBackwardRatio_;
    Term decision_;
};

}  // namespace segscope
