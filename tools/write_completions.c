/* write_completions bash|zsh: prints that shell's completions, from the table of options. */
#include <stdio.h>
#include <string.h>

#include "cli/commands/commands.h"

#define ORIGIN "# Made by `make docs` from the table of options.\n"

static void print_choices(const option *each)
{
    const short_text names = choices_text(each);
    for (const char *c = names.text; *c; c++)
        putchar(*c == '|' ? ' ' : *c);
}

static void print_bash_command(const command *chosen)
{
    printf("    %s)\n        case $previous in\n", chosen->name);
    for (size_t i = 0; option_at(i); i++) {
        const option *each = option_at(i);
        if (!takes_option(chosen, option_at(i)) || !takes_value(each) || names_file(each)) continue;
        printf("        --%s) files=false words='", each->name);
        print_choices(each);
        puts("' ;;");
    }
    fputs("        *) [[ $current == -* ]] && words='", stdout);
    for (size_t i = 0; option_at(i); i++)
        if (takes_option(chosen, option_at(i))) printf(" --%s", option_at(i)->name);
    puts("' ;;\n        esac\n        ;;");
}

/* Bash splits --name=value into three words. */
static void print_bash(void)
{
    fputs("# shellcheck shell=bash\n" ORIGIN "_mazeimg() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local words='' files=true\n"
          "    [[ $current == = ]] && current=''\n"
          "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    ((COMP_CWORD == 1)) && files=false words='--help --version",
          stdout);
    for (const command *const *each = commands; *each; each++)
        printf(" %s", (*each)->name);
    puts("'\n    case ${COMP_WORDS[1]} in");
    for (const command *const *each = commands; *each; each++)
        print_bash_command(*each);
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "    if $files; then compopt -o default; fi\n"
         "}\n"
         "complete -F _mazeimg mazeimg");
}

/* For use within single quotes. */
static void print_zsh_text(const char *text)
{
    for (; *text; text++) {
        if (strchr("[]:", *text)) putchar('\\');
        if (*text == '\'') fputs("'\\'", stdout);
        putchar(*text);
    }
}

static void print_zsh_option(const option *each)
{
    printf("        '%s--%s%s[", each->repeats ? "*" : "", each->name,
           takes_value(each) ? "=" : "");
    print_zsh_text(each->help);
    putchar(']');
    if (each->kind == MAZEIMG_KIND_CHOICE) {
        printf(":%s:(", each->name);
        print_choices(each);
        putchar(')');
    } else if (each->value) {
        printf(":%s:%s", each->value, names_file(each) ? "_files" : " ");
    }
    puts("' \\");
}

static void print_zsh(void)
{
    puts("#compdef mazeimg\n" ORIGIN "if ((CURRENT == 2)); then\n"
         "    local -a choices=(\n"
         "        '--help:list the commands'\n"
         "        '--version:print the version'");
    for (const command *const *each = commands; *each; each++) {
        printf("        '%s:", (*each)->name);
        print_zsh_text((*each)->summary);
        puts("'");
    }
    puts("    )\n    _describe command choices\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const command *const *each = commands; *each; each++) {
        printf("%s)\n    _arguments -S \\\n", (*each)->name);
        for (size_t i = 0; option_at(i); i++)
            if (takes_option(*each, option_at(i))) print_zsh_option(option_at(i));
        puts("        '*:file:_files'\n    ;;");
    }
    puts("esac");
}

int main(int argc, char **argv)
{
    if (argc != 2) return 2;
    (strcmp(argv[1], "zsh") == 0 ? print_zsh : print_bash)();
    return fflush(stdout) != 0;
}
