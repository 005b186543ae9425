#include "cli/commands/commands.h"

const command *const commands[] = {&solve_command,
                                   &generate_command,
                                   &render_command,
                                   &check_command,
                                   &extract_command,
                                   &animate_command,
                                   &batch_command,
                                   &grade_command,
                                   &book_command,
                                   &play_command,
                                   NULL};
