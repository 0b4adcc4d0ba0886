/* A panic aborts, so nothing reads the tables for unwinding. */
SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table*) } } INSERT AFTER .text;
