/* The yardstick for start-up. */
int main(void)
{
	return 0;
}
